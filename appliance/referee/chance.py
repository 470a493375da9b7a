"""Chance as a function of the game's seed and the turn, so that it is never drawn twice."""

from hashlib import blake2s

SEED_BYTES = 6


def _hashed(seed: int, purpose: str) -> int:
    return int.from_bytes(blake2s(f"{seed} {purpose}".encode(), digest_size=SEED_BYTES).digest())


def fraction(seed: int, purpose: str) -> float:
    """Return a number spread evenly from 0 up to, but not including, 1."""
    return _hashed(seed, purpose) / (1 << 8 * SEED_BYTES)


def next_seed(last_game: int, fresh: int) -> int:
    """Return the next game's seed. It hashes a fresh one too, since the last game may be from an earlier run."""
    return _hashed(last_game, f"next game {fresh}")
