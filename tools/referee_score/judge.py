"""Holds what a table published against what the simulated children really did."""

from bisect import bisect, bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from math import inf
from typing import NamedTuple

from appliance.games.board import Place, Player
from appliance.referee.events import Moved, Skipped, Slipped, Won
from appliance.referee.following.model import STILLNESS_S
from appliance.referee.state import PlayerState, State
from appliance.referee.table import Table
from appliance.referee.update import Update
from tools.referee_score.children import SimulatedGame, Truth
from tools.referee_score.figures import Figures

RUN_ON_S = 30.0
CATCH_UP_LANDINGS = 3
RECENT_TRUTHS = 3
"""A call that lags is true if it is one of the last so many."""


class Position(NamedTuple):
    players: frozenset[Player] = frozenset()
    """Without those who are on Start with nothing, so that joining changes no position."""
    winner: int | None = None


class Call(NamedTuple):
    t: float
    position: Position


def replay(table: Table, game: SimulatedGame) -> list[Update]:
    for line in game.lines:
        table.feed(line)
    table.advance(game.lines[-1].t + RUN_ON_S)
    return table.take_updates()


def judge(game: SimulatedGame, updates: list[Update], seed: int = 0) -> Figures:
    calls, landings = calls_in(updates), landings_in(game)
    in_step = _in_step(landings, updates)
    slips = [(at.slip, any(in_step[n : n + 1 + CATCH_UP_LANDINGS])) for n, at in enumerate(landings) if at.slip]
    waits_s, missed = follow(game, calls)
    ends_wrong = calls[-1].position != position_of(game.truths[-1])
    return Figures(
        games=1,
        moves=sum(truth.kind != "press" for truth in game.truths),
        false_calls=len(false_calls(game, calls)),
        waits_s=waits_s,
        landings=len(landings),
        in_step=sum(in_step),
        unfelt_landings=game.unfelt_landings,
        blamed=0 if slips else sum(isinstance(event, Skipped | Slipped) for each in updates for event in each.events),
        absent_winner=[seed] if is_won_in_absence(updates) else [],
        slips=Counter(kind for kind, _ in slips),
        caught_up=Counter(kind for kind, caught_up in slips if caught_up),
        heard=game.heard,
        lost=[seed] if missed or ends_wrong else [],
        behind=[] if all(caught_up for _, caught_up in slips) else [seed],
        wrong_winner=[seed] if calls[-1].position.winner != game.winner else [],
        wrong_ending=[seed] if ends_wrong else [],
    )


def is_won_in_absence(updates: list[Update]) -> bool:
    """Whether a move was called the winner although no magnet had lately been on its landing."""
    for update in (each for each in updates if any(isinstance(event, Won) for event in each.events)):
        first = max(bisect(updates, update.t - STILLNESS_S, key=lambda each: each.t) - 1, 0)
        felt = {cell for each in updates[first:] if each.t <= update.t for cell in each.scene.occupied}
        for move in (event for event in update.events if isinstance(event, Moved)):
            is_light = any(player.light for player in update.scene.state.players if player.seat == move.seat)
            if not is_light and felt.isdisjoint((move.cell, *move.path[-1:])):
                return True
    return False


def position_of(state: State | Truth) -> Position:
    players = (Player(p.seat, p.at, p.cards or (), p.transformed or ()) for p in state.players if p.at or p.cards)
    return Position(frozenset(players), state.winner)


def calls_in(updates: list[Update]) -> list[Call]:
    calls = [Call(0.0, Position())]
    for update in updates:
        if update.state_changed and (position := position_of(update.scene.state)) != calls[-1].position:
            calls.append(Call(update.t, position))
    return calls


def landings_in(game: SimulatedGame) -> list[Truth]:
    """The truths in which a piece changed its place."""
    truths = [Truth(0.0, "passing", (), None), *game.truths]
    return [now for before, now in pairwise(truths) if now.kind != "press" and position_of(now) != position_of(before)]


def follow(game: SimulatedGame, calls: list[Call]) -> tuple[list[float], Truth | None]:
    """The waits, up to the first truth that was never published, and that truth."""
    waits_s: list[float] = []
    cursor = 0
    for truth, earliest in zip(game.truths, [0.0, *(truth.t for truth in game.truths)], strict=False):
        if truth.kind == "passing":
            continue
        position = position_of(truth)
        later = (n for n in range(cursor, len(calls)) if n == cursor or calls[n].t >= earliest)
        if (found := next((n for n in later if calls[n].position == position), None)) is None:
            return waits_s, truth
        cursor = found
        if truth.kind == "move":
            waits_s.append(max(0.0, calls[found].t - truth.t))
    return waits_s, None


def false_calls(game: SimulatedGame, calls: list[Call]) -> list[Call]:
    """A call may lag a little, or be one move early, but never go back."""
    positions, times = [position_of(truth) for truth in game.truths], [truth.t for truth in game.truths]
    false, reached = [], 0
    for call in calls[1:]:
        if any(began <= call.t <= ended for began, ended in game.misplaced):
            continue
        coming = bisect(times, call.t)
        oldest = max(reached, coming - RECENT_TRUTHS)
        if call.position in positions[oldest : coming + 1]:
            reached = positions.index(call.position, oldest)
        else:
            false.append(call)
    return false


def _in_step(landings: list[Truth], updates: list[Update]) -> list[bool]:
    times = [update.t for update in updates]
    untils = [*(landing.t for landing in landings[1:]), inf]
    published = (updates[bisect_left(times, until) - 1].scene.state for until in untils)
    return [_places(state.players) == _places(at.players) for state, at in zip(published, landings, strict=True)]


def _places(players: Iterable[Player | PlayerState]) -> dict[int, Place]:
    return {player.seat: player.at for player in players}
