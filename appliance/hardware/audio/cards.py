"""Finds the sound card by its name, since ALSA's numbers change between boots and at each plugging in."""

import os
import re
from pathlib import Path
from typing import NamedTuple

CARDS_FILE = Path("/proc/asound/cards")
AMPLIFIER = "MAX98357A"
_CARD_LINE = re.compile(r"^\s*(\d+) \[(\S+)\s*\]: (.*)$", re.MULTILINE)


class Card(NamedTuple):
    number: int
    id: str
    description: str
    plugged_at_ns: int = 0
    """Tells a card that was pulled out and pushed back between two looks from one that stayed in."""

    @property
    def alsa_device(self) -> str:
        return f"sysdefault:CARD={self.id}"

    def is_called(self, word: str) -> bool:
        return word in f"{self.id} {self.description}".lower()


def list_cards(cards_file: Path = CARDS_FILE) -> list[Card]:
    try:
        text = cards_file.read_text(errors="replace")
    except OSError:
        return []
    return [
        Card(int(number), card_id, description.strip(), _plugged_at_ns(number))
        for number, card_id, description in _CARD_LINE.findall(text)
    ]


def choose_card(name: str, cards: list[Card]) -> Card | None:
    """Return the card with this id or word in its description. With no name, None means the system's default."""
    if wanted := name.strip().lower():
        by_id = [card for card in cards if card.id.lower() == wanted]
        return next(iter(by_id + [card for card in cards if card.is_called(wanted)]), None)
    if amplifier := choose_card(AMPLIFIER, cards):
        return amplifier
    if "XDG_RUNTIME_DIR" in os.environ:
        return None  # A desktop's sound server knows which speaker its user wants.
    # Every Pi has HDMI and most have a jack, whether or not anything is plugged in. Any other card was put there.
    speakers = [card for card in cards if not card.is_called("hdmi")]
    return min(speakers, key=lambda card: card.is_called("headphones"), default=None)


def _plugged_at_ns(number: str) -> int:
    try:
        return Path(f"/dev/snd/controlC{number}").stat().st_mtime_ns
    except OSError:
        return 0
