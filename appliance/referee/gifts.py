"""In `together`, what a child cannot use goes to a friend, and a run of empty turns ends with a present."""

from msgspec.structs import replace

from appliance.games.board import Board, Move, Player
from appliance.referee.events import Gift
from appliance.referee.position import Position

EMPTY_TURNS_BEFORE_A_PRESENT = 2


def gift_of(board: Board, position: Position, move: Move) -> Gift | None:
    """Return what the move gives away from this position, if anything. The child who has least comes first."""
    if not position.all_win or _takes_a_card(position, move) or move.may_press_slipper:
        return None
    seat = move.player.seat
    by_need = sorted(
        (player for player in position.everyone if player.seat not in position.out),
        key=lambda player: (len(player.cards) + len(player.transformed), player.seat != seat),
    )
    cards = [
        Gift(seat, player.seat, card) for player in by_need for card in board.layout.cards if card not in player.cards
    ]
    wishes = [Gift(seat, player.seat, None) for player in by_need if player.everyday_cards]
    if from_the_space := wishes if move.godmother else [gift for gift in cards if gift.card == move.card]:
        return from_the_space[0]
    presents = cards + wishes if position.empty_turns >= EMPTY_TURNS_BEFORE_A_PRESENT else []
    return replace(presents[0], present=True) if presents else None


def receivers(position: Position, gift: Gift | None, mover: Player) -> list[Player]:
    """Return the mover, and any child who gets a card from her move, as they are afterwards."""
    if gift is None or gift.card is None:
        return [mover]
    taker = next(player for player in (mover, *position.everyone) if player.seat == gift.to)
    return [*[mover] * (taker is not mover), replace(taker, cards=(*taker.cards, gift.card))]


def cards_held(position: Position) -> int:
    return sum(len(player.cards) for player in position.everyone)


def _takes_a_card(position: Position, move: Move) -> bool:
    return any(player.seat == move.player.seat and player.cards != move.player.cards for player in position.everyone)
