"""Writes each game's `sounds/prompter.txt`: the lines that a whole game needs, the most heard first."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import get_args

from appliance.files.boards import read_board, shipped_board_files
from appliance.files.replay import replay
from appliance.games.catalog import GAMES
from appliance.referee.state import State
from appliance.referee.update import Update
from appliance.referee.way_definitions import Way
from appliance.show.sound.director import Director
from appliance.show.sound.line import OPTIONAL
from appliance.show.sound.narration import plan_for
from appliance.show.sound.plan import Audience
from appliance.sounds.catalog import load_catalog, sounds_dir
from appliance.sounds.cues import Catalog, PlayCue
from appliance.sounds.prompter import SCRIPT_NAME
from tools.simulate import trace_of
from tools.story_score import CHILDREN

TABLES = (("rough", 4, False), ("counting", 2, False), ("slow", 1, True), ("rough", 3, False))
SPARED: tuple[str, ...] = ("tale-", "visit-", "search-ends-", "fork-", "because-", "at-last-", "trap-again")
SPARED += ("friend-found-", "friend-given-", "friend-magic-", "waited-longest-", "one-from-the-ball-", "goodbye-")
SPARED += ("welcome-back-", "how-tunes-call", "friend-is-", "level-", "only-", "midnight-nearer", "midnight-half-way")
"""Story, reasons and second wordings: a child has nothing to do about them that another line does not tell her."""
ALSO: tuple[str, ...] = ("ready", "how-to-start", "how-to-join", "how-to-choose-again", "chose-", "how-to-press-dice")
ALSO += ("how-to-play-", "ask-new-game", "new-game", "paused", "resumed", "undo", "check-your-cards", "extra-piece")
ALSO += ("last-game", "good-night", "time-for-bed", "friend-offered", "friend-won", "won-together")
ALSO += ("who-goes-", "others-play-on", "everyone-finished", "move-taken-back", "kind-company", "kind-first-step")
ALSO += ("stay-where-you-are", "put-away", "try-it-yourself")
"""Shared lines that the simulated children may never bring about."""
OWN: tuple[str, ...] = ("landed-", "how-to-win-", "kind-", "finale-", "put-back-", "another-go")
OWN += ("jumps-right-back", "run-to-the-goal")
OWN += ("wish-waiting-", "remind-slipper", "midnight", "friend-miss-turn", "friend-again")
"""The same among a game's own lines."""
OF_A_PIECE = ("name", "remind", "guide", "missing", "wiggle", "waiting-for", "winner", "finished")


def asked_for(updates: Iterable[Update]) -> set[str]:
    cues, before = set[str](), State()
    for update in updates:
        cues |= {line.cue for line in plan_for(update, before, Audience()).lines if line.kind not in OPTIONAL}
        before = update.scene.state
    return cues


def heard(updates: Sequence[Update], director: Director) -> list[str]:
    commands = []
    for update in updates:
        while (due_s := director.due_s) < update.t:
            commands += director.poll(due_s)
        director.react(update)
        commands += director.poll(update.t)
    while (due_s := director.due_s) < math.inf:
        commands += director.poll(due_s)
    return [command.cue for command in commands if isinstance(command, PlayCue)]


def script_of(game: str, catalog: Catalog) -> list[str]:
    boards = [read_board(file) for file in shipped_board_files(game)]
    games = [
        [*replay(trace_of(board, seed, CHILDREN[children], players, way, with_friend=friend))]
        for seed, (board, way, (children, players, friend)) in enumerate(product(boards, get_args(Way), TABLES))
    ]
    layout, folder = boards[0].layout, str(sounds_dir(GAMES[game]))
    cues = set().union(*map(asked_for, games)) | {f"{family}-{layout.pieces[0]}" for family in OF_A_PIECE}
    cues |= {f"{cue}-by-hand" for cue in cues} | {cue for cue in catalog if cue.startswith(ALSO)}
    cues |= {f"count-{number}" for number in range(1, 13)}
    cues |= {cue for cue in catalog if cue.startswith(OWN) and catalog[cue].variants[0].file.startswith(folder)}
    for alike in (layout.pieces, layout.cards, "123456"):  # what is said of one may be said of any
        families = {cue.rpartition("-")[0] for cue in cues if cue.rpartition("-")[2] in tuple(alike)} - {"disc"}
        cues |= {f"{family}-{each}" for family in families for each in alike}
    if not layout.cards:  # a family's own race may have a bag, of any colors
        cues |= {cue for cue in catalog if cue.startswith(("disc-", "how-to-draw"))}
    spoken = (catalog[cue] for cue in cues & catalog.keys() if catalog[cue].channel == "voice")
    lengths_s = {
        cue.name: min(variant.length_s for variant in cue.variants) for cue in spoken if not cue.name.startswith(SPARED)
    }
    counts = Counter(cue for updates in games for cue in heard(updates, Director(catalog, lengths_s)))
    return sorted(lengths_s, key=lambda cue: (-counts[cue], cue))


if __name__ == "__main__":
    for name, package in GAMES.items():
        script = script_of(name, load_catalog())
        (sounds_dir(package) / SCRIPT_NAME).write_text("".join(f"{cue}\n" for cue in script))
        print(f"{name}: {len(script)} lines")
