"""The guesses that are kept alive.

It must stay true that every guess accounts for every magnet on the base, so the beam is never empty.
"""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from math import inf

from msgspec.structs import replace

from appliance.games.layout import SEAT_COUNT
from appliance.referee import turns
from appliance.referee.debounce import SCAN_S
from appliance.referee.following import causes, moves
from appliance.referee.following.guess import GameStep, Guess, Piece
from appliance.referee.following.model import CARRIED_S, Model
from appliance.referee.game import Game

KEPT = 12
RIVALS_KEPT = 8
"""Beyond those, the best guess of each other game: the order of play may yet show that it was right."""
WIDTH = 10.0
WORK_A_SCAN = 90
"""How many guesses are worked out in `SCAN_S`. Once that is spent, only the best guess is grown."""

Explain = Callable[[Model, Guess, float], Iterable[Guess]]
"""From one guess, and the time of an input, to each guess that accounts for the input."""
Ranking = list[tuple[float, Guess]]


class Beam:
    def __init__(self, model: Model, game: Game, occupied: Collection[int], t: float) -> None:
        """Start from a saved game. A piece whose space is occupied most likely still stands there."""
        self._work, self._scan_ends_at = 0, -inf
        # Nor is it known in what order the pieces came down.
        self.model = Model(model.board, model.rules, replace(model.costs, early=0.0, overlap=0.0))
        is_loose, step = game.restoring or game.put_away, GameStep(game, -inf)
        lifted = untouched = Guess(0.0, step, (Piece(),) * SEAT_COUNT)
        for player in game.position.players:
            cell = game.board.layout.cell_of(player.at, player.seat)
            flight = {"since": t - 2 * CARRIED_S, "mode": "swept"} if is_loose else {"since": t - CARRIED_S / 2}
            lifted = lifted.with_piece(player.seat, cell=cell, **flight)
            is_known = player in turns.standing(game.position) or player.seat in game.position.helpers
            is_there = cell in occupied and is_known and not turns.has_room_for_all(player.at)
            untouched = untouched.with_piece(player.seat, cell=cell, **({"down": True} if is_there else flight))
        self.guesses = [untouched, lifted.plus(model.costs.put_back)]
        for cell in sorted(occupied):
            self.grow(partial(_find, cell=cell), t)
        self.model = model
        self.grow(causes.look_again, t)

    def grow(self, explain: Explain, t: float) -> None:
        """Replace each guess with its explanations of a new input. Equal ones merge, and the costliest are dropped."""
        cheapest: dict[object, tuple[float, Guess]] = {}
        model = self.model
        if t >= self._scan_ends_at:
            self._work, self._scan_ends_at = 0, t + SCAN_S
        for parent in self.guesses:
            if cheapest and self._work >= WORK_A_SCAN:
                break
            for guess in explain(model, parent, t) if parent.cost < model.limit else ():
                self._work += 1
                if guess.cost < model.limit and (price := causes.price(model, guess, t)) < model.limit:
                    model.limit, key = min(model.limit, price + WIDTH), guess.key
                    if key not in cheapest or price < cheapest[key][0]:
                        cheapest[key] = price, guess
        limit, model.limit = model.limit, inf
        ranked = [guess for price, guess in sorted(cheapest.values(), key=lambda each: each[0]) if price < limit]
        self.guesses = ranked[:KEPT]
        games = {guess.game.position.players for guess in self.guesses}
        for guess in ranked[KEPT:]:
            if guess.game.position.players not in games and len(self.guesses) < KEPT + RIVALS_KEPT:
                games.add(guess.game.position.players)
                self.guesses.append(guess)

    def ranking(self, t: float, within: float = inf, handicap: Callable[[Guess], float] = lambda _: 0.0) -> Ranking:
        """Cheapest first. It may leave out those that are further than `within` behind."""
        ranking, limit = [], inf
        for guess in self.guesses:
            if guess.cost < limit:
                ranking.append((causes.price(self.model, guess, t) + handicap(guess), guess))
                limit = min(limit, ranking[-1][0] + within)
        return sorted(ranking, key=lambda each: each[0])

    def start_from(self, game: Game, guesses: Iterable[Guess]) -> None:
        """Keep only these guesses, and give them a game that the parent or a timer has changed."""
        step = GameStep(game, -inf)
        self.guesses = [replace(each, last=step, pieces=_compared_with(game, each.pieces)) for each in guesses]
        for guess in self.guesses[:]:
            for seat, piece in enumerate(guess.pieces):
                if piece.mode == "counting":  # it may be where her count ends
                    ended = guess.with_piece(seat, self.model.costs.put_back, mode="mismoved")
                    played = moves.play(self.model, ended, seat, piece.since) if piece.down else None
                    self.guesses.append(played or ended)


def _find(model: Model, guess: Guess, t: float, cell: int) -> Iterable[Guess]:
    return [guess] if cell in guess.occupied else causes.land(model, guess, t, cell)


def _compared_with(game: Game, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    held = list(pieces)
    for player in game.position.players:
        piece, mode = pieces[player.seat], pieces[player.seat].mode
        if not piece.down and (game.put_away or mode == "swept"):
            mode = "swept"
        elif piece.cell in game.board.cells_of(player.at) or turns.open_turn_of(game.position, player.seat):
            mode = "unfelt" if mode == "unfelt" else "placed"
        elif game.restoring or mode in ("placed", "unfelt") or player.seat not in turns.seats_in_play(game.position):
            mode = "displaced"
        held[player.seat] = replace(piece, mode=mode)
    return tuple(held)
