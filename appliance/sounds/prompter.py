"""The lines that somebody reads to narrate a whole game. `python -m tools.prompter` chooses them."""

from collections.abc import Iterable
from functools import cache
from math import log

from appliance.games.catalog import GAMES
from appliance.sounds.catalog import sounds_dir
from appliance.sounds.cues import Cue, Variant

SCRIPT_NAME = "prompter.txt"
CONTRASTS = (0.65, 0.15)
"""How much a line's length should differ from that of the last line, and of the one before, as a log ratio."""


@cache
def load_scripts() -> dict[str, list[str]]:
    """Return each game's cues, the most heard first."""
    files = {name: sounds_dir(game) / SCRIPT_NAME for name, game in GAMES.items()}
    return {name: file.read_text().split() for name, file in files.items() if file.exists()}


def wording(cue: Cue) -> Variant:
    """Return the variant to read: the shortest, since one recording is heard every time."""
    return min(cue.variants, key=lambda variant: variant.length_s)


def reading_order(cues: Iterable[Cue]) -> list[Cue]:
    """Return the cues reordered just enough that neighbours differ in length, so that a skipped line can be found."""
    ordered, left = list[Cue](), list(cues)

    def stands_out(cue: Cue) -> bool:
        ratios = (wording(cue).length_s / wording(other).length_s for other in reversed(ordered))
        return all(abs(log(ratio)) >= least for least, ratio in zip(CONTRASTS, ratios, strict=False))

    while left:
        ordered.append(next(filter(stands_out, left), left[0]))
        left.remove(ordered[-1])
    return ordered
