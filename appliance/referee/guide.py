"""Asking for pieces to be put right: one at a time, with the reason, and less and less often."""

from math import inf

from appliance.games.board import Place
from appliance.referee import events, play, turns
from appliance.referee.events import Event, Reason
from appliance.referee.following import strays
from appliance.referee.following.guess import Guess
from appliance.referee.following.model import STILLNESS_S, Model
from appliance.referee.game import Game
from appliance.referee.state import Attention, Guidance

FOLLOW_S = 0.5
"""Once it is asking, the board follows the pieces this closely."""
WIGGLE_S = 10.0
"""How long the board shows that it cannot feel a piece. Then it lets it be."""
FIRST_REPEAT_S = 15.0


class Guide:
    def __init__(self) -> None:
        self.stop()

    def stop(self) -> None:
        self.attention: Attention | None = None
        self.guidance: Guidance | None = None
        self.asks_new_game = False
        self.asked_at = inf
        """When it first asked for what it is asking now."""
        self._seats: set[int | None] = set()
        self._why: str | None = None
        self._repeats = 0
        self._repeat_at = inf

    def run(
        self, game: Game, guess: Guess, model: Model, now: float, still_since: float, wants_new_game: bool
    ) -> tuple[list[Event], float]:
        """Return what to say now, and when to run next."""
        spans = [(self._span(game, guess, wrong), wrong) for wrong in disorder(game, guess, model)]
        timed = [(span, wrong) for span, wrong in spans if now < span[1]]
        wrongs = [wrong for (begins, _), wrong in timed if begins <= now]
        next_at = min((t for span, _ in timed for t in span if t > now), default=inf)
        if not wrongs:
            pieces = [guess.pieces[seat] for seat in turns.seats_in_play(game.position)]
            is_right = self.attention and not timed and all(p.down and p.mode == "placed" for p in pieces)
            self.stop()
            return [events.PutRight()] * bool(is_right), next_at
        guidance = None if wants_new_game else self._first_of(wrongs, game, guess)
        is_new = not self.attention or _subject(guidance) != _subject(self.guidance)
        is_new |= bool(guidance and guidance.why and guidance.why != self._why)
        is_stale = self.guidance is not None and all(wrong.seat != self.guidance.seat for wrong in wrongs)
        just_lifted = any(not piece.down and piece.since >= still_since for piece in guess.pieces)
        follows = (self.attention or game.restoring) and not just_lifted
        if now < (due := still_since + (FOLLOW_S if follows else STILLNESS_S)) and not (is_stale and is_new):
            return [], min(due, next_at)
        missing = sorted(wrong.to_cell for wrong in wrongs if wrong.to_cell is not None)
        stray = sorted(wrong.from_cell for wrong in wrongs if wrong.from_cell is not None)
        self.attention, self.guidance = Attention(tuple(missing), tuple(stray)), guidance
        self.asks_new_game, self._seats = guidance is None, {wrong.seat for wrong in wrongs} - {None}
        if not is_new and now < self._repeat_at:
            return [], min(next_at, self._repeat_at)
        self._repeats, self.asked_at = (0, now) if is_new else (self._repeats + 1, self.asked_at)
        self._repeat_at = now + FIRST_REPEAT_S * 2 ** min(self._repeats, 12)
        if guidance is None:
            return [events.NewGameAsked(self._repeats)], now
        self._why = guidance.why
        return [events.Guided(guidance.seat, guidance.from_cell, guidance.to_cell, self._repeats, guidance.why)], now

    def _span(self, game: Game, guess: Guess, wrong: Guidance) -> tuple[float, float]:
        """Return from when to when this is asked for. A piece that was just handled is left to its child a while."""
        if wrong.seat is None:
            return next((t + FOLLOW_S for cell, t in guess.spares if cell == wrong.from_cell), -inf), inf
        piece = guess.pieces[wrong.seat]
        if wrong.why != "not_felt":
            return -inf if wrong.seat in self._seats or game.restoring else piece.since + STILLNESS_S, inf
        # No lift shows when a piece that was not felt sets out after Dice.
        is_sent_off = piece.mode == "unfelt" and turns.is_bound(game.position, wrong.seat)
        begins = (guess.last.t + STILLNESS_S if is_sent_off else piece.since) + STILLNESS_S
        return begins, begins + WIGGLE_S

    def _first_of(self, wrongs: list[Guidance], game: Game, guess: Guess) -> Guidance:
        """Choose the piece to ask for: the same as before, if it can be. The mover's is last, as it may be moving."""
        taken, movers = guess.occupied, turns.present_movers(game.position)
        asked = self.guidance.seat if self.guidance else None
        first = min(
            wrongs,
            key=lambda w: (w.to_cell in taken, w.why == "not_felt", w.seat is None, w.seat != asked, w.seat in movers),
        )
        return Guidance(None, first.to_cell, None) if first.to_cell in taken else first


def disorder(game: Game, guess: Guess, model: Model) -> list[Guidance]:
    """Return each piece that is not where the game has it, and each magnet too many."""
    position, found = game.position, []
    if position.finished or (game.put_away and not any(piece.down for piece in guess.pieces)):
        return []
    # In the lobby a piece may leave, and the last game's pieces may still be lying about.
    is_lobby = not game.turns and not game.restoring
    in_play, astray, cells = turns.seats_in_play(position), strays.astray(model, guess), home_cells(game, guess)
    for seat in in_play:
        piece = guess.pieces[seat]
        has_left = is_lobby and position.draw is None and piece.mode != "counting"
        if piece.mode in ("placed", "counting") if piece.down else has_left or seat in position.away:
            continue
        why: Reason | None = strays.slip_of(model, guess, seat).kind if seat in astray and not game.restoring else None
        is_mover = seat in turns.present_movers(position)
        why = None if why == "out_of_turn" and is_mover else why
        to_cell: int | None = cells[seat]
        if not piece.down and piece.mode not in ("swept", "early", "mismoved", "displaced") and not game.restoring:
            is_unknown = (is_mover and piece.mode in ("placed", "counting")) or turns.open_turn_of(position, seat)
            why, to_cell = "not_felt", None if is_unknown else to_cell
        # A mover who has set out after Dice is shown where the result leads, and not sent back.
        is_bound = piece.mode in ("placed", "counting", "mismoved", "unfelt") and turns.is_bound(position, seat)
        if is_bound and (move := play.shown_move(game, [seat])) and move.path:
            to_cell = _free_cell(game, seat, move.path[-1], guess.occupied)
        found.append(Guidance(seat, piece.cell if piece.down else None, to_cell, why))
    welcome = (*in_play, *position.helpers)
    extra = guess.occupied - {guess.pieces[seat].cell for seat in welcome if guess.pieces[seat].down}
    extra &= {wrong.to_cell for wrong in found} if is_lobby else extra
    return [*found, *(Guidance(None, cell, None) for cell in sorted(extra))]


def home_cells(game: Game, guess: Guess) -> dict[int, int]:
    """By seat, the cell where each piece belongs: the bay that it is on, or one that is free."""
    cells: dict[int, int] = {}
    for player in game.position.players:
        piece = guess.pieces[player.seat]
        if player.seat in game.position.out:
            continue
        if piece.down and piece.cell is not None and piece.cell in game.board.cells_of(player.at):
            cells[player.seat] = piece.cell
        else:
            cells[player.seat] = _free_cell(game, player.seat, player.at, {*guess.occupied, *cells.values()})
    return cells


def _free_cell(game: Game, seat: int, place: Place, taken: set[int]) -> int:
    own = game.board.layout.cell_of(place, seat)
    return next((cell for cell in (own, *game.board.cells_of(place)) if cell not in taken), own)


def _subject(guidance: Guidance | None) -> tuple[int | None, int | None] | None:
    """Return what tells one request from another. Picking the piece up does not change it."""
    if guidance is None:
        return None
    return guidance.seat, guidance.from_cell if guidance.seat is None else guidance.to_cell
