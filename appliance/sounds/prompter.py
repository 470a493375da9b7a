"""The lines that somebody reads to narrate a whole game. `python -m tools.prompter` chooses them."""

from collections.abc import Iterable
from functools import cache
from itertools import zip_longest
from random import Random

from appliance.games.catalog import GAMES
from appliance.sounds.catalog import sounds_dir
from appliance.sounds.cues import Cue, Variant

SCRIPT_NAME = "prompter.txt"
PILES = 5
ROUNDS = ((0, 2, 4, 1, 3), (1, 3, 0, 2, 4), (1, 4, 2, 0, 3))
"""Orders of the piles, where 0 has the shortest lines. No pile follows one that is next to it in length."""


@cache
def load_scripts() -> dict[str, list[str]]:
    """Return each game's cues, the most heard first."""
    files = {name: sounds_dir(game) / SCRIPT_NAME for name, game in GAMES.items()}
    return {name: file.read_text().split() for name, file in files.items() if file.exists()}


def wording(cue: Cue) -> Variant:
    """Return the variant to read: the shortest, since one recording is heard every time."""
    return min(cue.variants, key=lambda variant: variant.length_s)


def reading_order(cues: Iterable[Cue]) -> list[Cue]:
    """Sort the cues into piles by length, and take one from each, round after round. A pile keeps its order.

    Neighbors then differ in length, in a pattern that never repeats, which is how the cutter finds skipped lines.
    """
    cues = list(cues)
    by_length = sorted(cues, key=lambda cue: wording(cue).length_s)
    pile_of = {cue.name: rank * PILES // len(cues) for rank, cue in enumerate(by_length)}
    piles = ([cue for cue in cues if pile_of[cue.name] == pile] for pile in range(PILES))
    chance = Random(0)
    return [cue for tops in zip_longest(*piles) for pile in chance.choice(ROUNDS) if (cue := tops[pile])]
