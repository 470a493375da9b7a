"""Measures how much the narrator repeats herself, is cut off, and only calls turns, in simulated games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import get_args

import click
from msgspec.structs import replace

from appliance.discovery.memory import Memory
from appliance.discovery.sheet import is_numbered
from appliance.files.boards import shipped_boards
from appliance.files.replay import opened
from appliance.games.board import Board
from appliance.kit.render.performance import PlayedSound, listen
from appliance.referee import events
from appliance.referee.inputs import TraceLine
from appliance.referee.way_definitions import Way
from appliance.sounds.catalog import load_catalog
from appliance.sounds.cues import Catalog
from tools.referee_score.habits import COUNTING, ROUGH, TIDY
from tools.simulate import trace_of

CHILDREN = {
    "quick": replace(TIDY, thinks_s=(1.5, 3.5)),
    "counting": COUNTING,
    "rough": ROUGH,
    "slow": replace(COUNTING, thinks_s=(6.0, 14.0)),
}
COMPANIES = {"1": (1, False), "friend": (1, True), "2": (2, False), "3": (3, False), "4": (4, False)}
WHOSE_TURN = ("turn-", "who-goes-", "remind-", "help-", "friend-turn")
COLUMNS = {
    "New": ("new", "lines"),
    "Cut off": ("cut", "lines"),
    "Whose turn": ("whose turn", "lines"),
    "Numbers to hops": ("counted", "hops"),
    "Numbers out of order": ("skipped", "counted from one"),
    "Time with words": ("spoken s", "played s"),
}


def tally(trace: Sequence[TraceLine], catalog: Catalog) -> Counter[str]:
    """Of one game, as `render` would have it heard."""
    updates, heard = listen(opened(trace), catalog)
    spoken = [sound for sound in heard if sound.channel == "voice"]
    lines = [sound for sound in spoken if not sound.is_counting]
    numbers = [int(sound.cue.removeprefix("count-")) for sound in spoken if sound.is_counting]
    counts_on = any(update.scene.layout and is_numbered(update.scene.layout) for update in updates)
    from_one = [] if counts_on else numbers
    return Counter(
        {
            "games": 1,
            "lines": len(lines),
            "new": len({line.variant.words for line in lines}),
            "cut": sum(line.cut_short for line in lines),
            "whose turn": sum(line.cue.startswith(WHOSE_TURN) and line.cue != "remind-slipper" for line in lines),
            "hops": sum(isinstance(event, events.Hopped) for update in updates for event in update.events),
            "counted": len(numbers),
            "counted from one": len(from_one),
            "skipped": sum(number not in (1, before + 1) for before, number in pairwise([0, *from_one])),
            "spoken s": round(sum(line.end_s - line.start_s for line in lines)),
            "played s": round(lines[-1].end_s - lines[0].start_s),
        }
    )


def row(name: str, counts: Counter[str]) -> str:
    shares = (f"{counts[part] / counts[whole]:.1%}" if counts[whole] else "" for part, whole in COLUMNS.values())
    return f"| {name} | {counts['games']} | {counts['lines']} | {' | '.join(shares)} |"


def games_in_a_row(
    board: Board, first_seed: int, children: str, catalog: Catalog
) -> Iterator[tuple[list[PlayedSound], int, int]]:
    """Yield each of one family's ten games: its lines, how many are story lines, and how many of those are new."""
    memory, known = Memory(), set[str]()
    for seed in range(first_seed, first_seed + 10):
        _, heard = listen(opened(trace_of(board, seed, CHILDREN[children], 2, "classic")), catalog, memory=memory)
        lines = [sound for sound in heard if sound.channel == "voice" and not sound.is_counting]
        told = {line.rpartition(".")[0] for line, game in memory.heard.items() if game == memory.games}
        story = [line.variant.words for line in lines if line.cue in told]
        yield lines, len(story), len(set(story) - known)
        known.update(line.variant.words for line in lines)


def print_tenth_games(first_seed: int, *, with_transcripts: bool) -> None:
    catalog = load_catalog()
    print("| | Tales in ten games | Tenth game: story lines | New | All lines | New |\n|---|--:|--:|--:|--:|--:|")
    for board, children in product(shipped_boards(), CHILDREN):
        if f"tale-{board.layout.game}-1" not in catalog:
            continue
        games = list(games_in_a_row(board, first_seed, children, catalog))
        words = [[line.variant.words for line in lines] for lines, _, _ in games]
        tales = {line.variant for lines, _, _ in games for line in lines if line.cue == f"tale-{board.layout.game}-1"}
        figures = (len(tales), *games[-1][1:], len(words[-1]), len(set(words[-1]).difference(*words[:-1])))
        print(f"| {board.layout.game}, {children} | {' | '.join(map(str, figures))} |")
        for number, (lines, _, _) in enumerate(games if with_transcripts else (), start=1):
            print(
                f"Game {number}",
                *(f"{line.start_s:5.0f} {line.variant.words}{' (cut off)' * line.cut_short}" for line in lines),
                sep="\n",
            )


@click.command(help=__doc__)
@click.option("--first-seed", type=click.IntRange(0), default=0, show_default=True, help="Each game takes the next.")
@click.option("--tenth", is_flag=True, help="Play ten games in a row, and say how much of the tenth is new.")
@click.option("--transcripts", is_flag=True, help="With --tenth, print every line too.")
def main(first_seed: int, *, tenth: bool, transcripts: bool) -> None:
    if tenth:
        print_tenth_games(first_seed, with_transcripts=transcripts)
        return
    catalog, totals = load_catalog(), defaultdict[tuple[int, str], Counter[str]](Counter)
    games = product(shipped_boards(), get_args(Way), COMPANIES, CHILDREN)
    for seed, (board, way, company, children) in enumerate(games, first_seed):
        players, with_friend = COMPANIES[company]
        trace = trace_of(board, seed, CHILDREN[children], players, way, with_friend=with_friend)
        counts = tally(trace, catalog)
        for group in enumerate(("All", f"{board.layout.game}, {way}", f"Players: {company}", f"Children: {children}")):
            totals[group] += counts
    print(f"| | Games | Lines | {' | '.join(COLUMNS)} |\n|---|{'--:|' * (2 + len(COLUMNS))}")
    for (_, name), counts in sorted(totals.items()):
        print(row(name, counts))


if __name__ == "__main__":
    main()
