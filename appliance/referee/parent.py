"""The parent's changes to a game. Each raises Refused, with what to do instead, if it cannot be made."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from appliance.errors import Refused, phrase
from appliance.games.board import Player
from appliance.referee import events, inputs, play, turns, ways
from appliance.referee.events import Event
from appliance.referee.game import Action, Game, Outcome
from appliance.referee.position import Position, Turn, UndoneTurns
from appliance.referee.state import CardChoice


class Edit(Action, frozen=True):
    request: inputs.ParentRequest

    def apply(self, game: Game) -> Outcome:
        return _EDITS[type(self.request)](game, self.request)


def undo(game: Game, request: inputs.Undo) -> Outcome:
    if not game.turns:
        raise Refused(phrase("no-undo"))
    if not 1 <= request.turns <= len(game.turns):
        raise Refused(phrase("undo-count", turns=len(game.turns)))
    kept = game.turns[: -request.turns]
    position = turns.with_seats(
        kept[-1].position if kept else turns.at_start_of_game(game.position), turns.seats_of(game.position)
    )
    undone = (*game.undone, UndoneTurns(game.turns[len(kept) :], game.position))
    game = replace(game, position=position, turns=kept, open_move=None, restoring=True, undone=undone)
    return game, (events.Undone(request.turns),)


def can_redo(game: Game) -> bool:
    return bool(game.undone) and turns.seats_of(game.undone[-1].position) == turns.seats_of(game.position)


def redo(game: Game, _request: inputs.Redo) -> Outcome:
    if not can_redo(game):
        raise Refused(phrase("no-redo"))
    last = game.undone[-1]
    game = replace(game, position=last.position, turns=game.turns + last.turns, undone=game.undone[:-1])
    return replace(game, open_move=None, restoring=True), (events.Redone(len(last.turns)),)


def swaps_between(before: Game, after: Game) -> list[tuple[int, int]]:
    """Return the pairs of seats whose pieces were swapped in the turns that one game has and the other lacks."""
    shorter, longer = sorted((before.turns, after.turns), key=len)
    swaps = []
    for earlier, turn in pairwise(longer[max(len(shorter) - 1, 0) :]):
        was = {player.seat: player.at for player in earlier.position.players}
        moved = [player for player in turn.position.players if player.at != was.get(player.seat, player.at)]
        if turn.kind == "placed" and len(moved) == 2 and [p.at for p in moved] == [was[p.seat] for p in moved[::-1]]:
            swaps.append((moved[0].seat, moved[1].seat))
    return swaps if longer is after.turns else swaps[::-1]


def card_choice(position: Position) -> CardChoice | None:
    if position.slipper_seat is not None:
        options = turns.player_at(position, position.slipper_seat).everyday_cards
        return CardChoice(position.slipper_seat, position.chosen_card or options[0], options)
    if position.magic_seat is not None and position.magic_seat not in position.finished:
        player = turns.player_at(position, position.magic_seat)
        options = tuple(card for card in player.cards if card not in player.transformed[:-1])
        return CardChoice(player.seat, player.transformed[-1], options)
    return None


def choose_card(game: Game, request: inputs.ChooseCard) -> Outcome:
    position, choice, card = game.position, card_choice(game.position), request.card
    if choice is None:
        raise Refused(phrase("no-choice"))
    if card not in choice.options:
        raise Refused(phrase("choose-card", cards=", ".join(choice.options)))
    if position.slipper_seat is not None:
        changed = replace(position, chosen_card=card)
    else:
        player = turns.player_at(position, choice.seat)
        changed = turns.with_players(
            game.board, position, replace(player, transformed=(*player.transformed[:-1], card))
        )
    return game.amended(changed), (events.CardChosen(choice.seat, card, transformed=position.slipper_seat is None),)


def place_piece(game: Game, request: inputs.PlacePiece) -> Outcome:
    """Move the piece and nothing else: it takes no card, no special space acts, and the turn stays."""
    before, layout, seat, at = game.position, game.board.layout, request.seat, request.at
    player = _changeable(game, seat)
    if at not in game.board.places:
        places = ", ".join([f"a space from 0 to {len(layout.track)}", *layout.areas])
        raise Refused(phrase("no-place", places=places))
    standing = [other.at for other in turns.standing(before) if other.seat != seat]
    if at in standing and not turns.has_room_for_all(at):
        raise Refused(phrase("space-taken", space=at))
    position = replace(before, out=turns.without(before.out, seat), away=turns.without(before.away, seat))
    position = turns.with_players(game.board, turns.without_open_turn(position, seat), replace(player, at=at))
    game, said = _edited(game, Turn(seat, "placed", _without_wish_of(seat, position)), events.Placed(seat, at))
    return replace(game, restoring=True), said


def swap_pieces(game: Game, request: inputs.SwapPieces) -> Outcome:
    """Exchange two pieces' places. Each child keeps her cards and her turn."""
    one, other = _changeable(game, request.seat), _changeable(game, request.other)
    if one == other or {one.seat, other.seat}.intersection(game.position.out):
        raise Refused(phrase("two-players"))
    position = turns.with_players(game.board, game.position, replace(one, at=other.at), replace(other, at=one.at))
    position = _without_wish_of(one.seat, _without_wish_of(other.seat, position))
    return _edited(game, Turn(one.seat, "placed", position), events.Swapped(one.seat, other.seat))


def set_cards(game: Game, request: inputs.SetCards) -> Outcome:
    player, known = _changeable(game, request.seat), game.board.layout.cards
    if not known:
        raise Refused(phrase("no-cards"))
    if len(set(request.cards).intersection(known)) != len(request.cards):
        raise Refused(phrase("cards-once", cards=", ".join(known)))
    if len(set(request.transformed).intersection(request.cards)) != len(request.transformed):
        raise Refused(phrase("transformed-once"))
    player = replace(player, cards=request.cards, transformed=request.transformed)
    position = turns.with_players(game.board, game.position, player)
    keeps_wish = player.seat in (position.slipper_seat, position.next_slipper_seat) and player.everyday_cards
    position = replace(position, chosen_card=None) if keeps_wish else _without_wish_of(player.seat, position)
    return _edited(game, Turn(player.seat, "placed", position), events.CardsSet(player.seat))


def skip_turn(game: Game, _request: inputs.SkipTurn) -> Outcome:
    seats = turns.present_movers(game.position)
    if not game.turns or len(seats) != 1:
        raise Refused(phrase("no-skip"))
    position = turns.after_turn(turns.past_absent(game.position, game.position.away), seats[0])
    return game.with_turn(Turn(seats[0], "skipped", position)), (events.Skipped(seats[0]),)


def remove_player(game: Game, request: inputs.RemovePlayer) -> Outcome:
    before, seat = game.position, _changeable(game, request.seat).seat
    if seat in before.out:
        raise Refused(phrase("out-already"))
    if turns.seats_in_play(before) == (seat,):
        raise Refused(phrase("last-player"))
    position = _without_wish_of(seat, replace(before, out=tuple(sorted((*before.out, seat)))))
    position = ways.with_arrivals(game.board, position)
    return _edited(game, Turn(seat, "removed", position), events.Removed(seat))


def _changeable(game: Game, seat: int) -> Player:
    seats = turns.seats_of(game.position)
    if not game.turns:
        raise Refused(phrase("not-begun"))
    if game.position.friend and seat == game.position.friend.player.seat:
        raise Refused(phrase("friend"))
    if seat not in seats:
        raise Refused(phrase("no-seat", seats=", ".join(map(str, seats))))
    if seat in (*game.position.finished, *game.position.helpers):
        raise Refused(phrase("finished"))
    return turns.player_at(game.position, seat)


def _without_wish_of(seat: int, position: Position) -> Position:
    is_hers = seat in (position.slipper_seat, position.next_slipper_seat, position.magic_seat)
    return turns.without_slipper(position) if is_hers else position


def _edited(game: Game, turn: Turn, event: Event) -> Outcome:
    """Record a parent's change as a turn. A waiting roll is dropped if it is now somebody else's turn."""
    before, position = game.position, replace(turn.position, warned=())
    if position.draw is not None and turns.present_movers(position) != turns.present_movers(before):
        position = replace(position, draw=None, turn_number=position.turn_number + 1)
    return game.with_turn(replace(turn, position=position)), (event, *play.finish_events(game.board, before, position))


_EDITS: dict[type[inputs.ParentRequest], Callable[[Game, Any], Outcome]] = {
    inputs.Undo: undo,
    inputs.Redo: redo,
    inputs.ChooseCard: choose_card,
    inputs.PlacePiece: place_piece,
    inputs.SwapPieces: swap_pieces,
    inputs.SetCards: set_cards,
    inputs.SkipTurn: skip_turn,
    inputs.RemovePlayer: remove_player,
}
