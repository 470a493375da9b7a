"""Plays many games, and counts their lengths, winners and landings."""

from collections import Counter
from itertools import cycle, islice, permutations
from math import ceil
from random import Random

from msgspec import Struct, field

from appliance.games.board import Board, Place
from appliance.games.layout import Layout
from appliance.kit.output import with_progress
from appliance.referee.inputs import HouseRules
from appliance.referee.simulated_game import play_game
from appliance.referee.way_definitions import Way

_POSITIONS = ("first", "second", "third", "fourth")


class Tally(Struct):
    layout: Layout
    way: Way
    games: int
    by_position: dict[str, float]
    by_piece: dict[str, float]
    """With `by_position`, which is by the order of play: the share of the games won."""
    lengths: list[int] = []
    empty_runs: list[int] = []
    """Each game's longest run of turns that gave nothing."""
    landings: Counter[Place] = field(default_factory=Counter)
    in_time: int = 0

    @property
    def headline(self) -> str:
        games = f"{self.games:,} simulated game{'s' * (self.games > 1)}"
        players = f"{len(self.by_position)} player{'s' * (len(self.by_position) > 1)}"
        return f"{self.layout.name}: {games}, {players}" + ("" if self.way == "classic" else f", {self.way}")


def percentile(counts: list[int], share: float) -> int:
    """Return the least number that this share of the counts do not pass: 0.5 gives the median."""
    return sorted(counts)[ceil(share * len(counts)) - 1]


def tally_games(board: Board, *, games: int, players: int, seed: int, way: Way = "classic") -> Tally:
    """Play the games, going round every choice of pieces in every order, so that no piece gains from going first."""
    pieces, chance = board.layout.pieces, Random(seed)
    tally = Tally(board.layout, way, games, dict.fromkeys(_POSITIONS[:players], 0), dict.fromkeys(pieces, 0))
    for order in with_progress(islice(cycle(permutations(range(len(pieces)), players)), games), "Playing", games):
        outcome = play_game(board, way, order, HouseRules().magic_chance, chance)
        tally.by_position[_POSITIONS[order.index(outcome.winner)]] += 1 / games
        tally.by_piece[pieces[outcome.winner]] += 1 / games
        tally.lengths.append(outcome.turns)
        tally.empty_runs.append(outcome.most_empty_turns)
        tally.landings.update(outcome.landings)
        tally.in_time += outcome.in_time
    return tally
