"""The friend made of light. It has no magnet, so the search never hears of it: its turns come from a timer."""

from msgspec.structs import replace

from appliance.games.board import Move, Player
from appliance.referee import events, play, turns, ways
from appliance.referee.game import Action, Game, Outcome
from appliance.referee.position import Friend, Position


def is_on_offer(game: Game) -> bool:
    return not game.turns and len(game.position.everyone) == 1


def seat_beside(seat: int, bays: int) -> int:
    return (seat + 1) % bays


class WelcomeFriend(Action, frozen=True):
    """She has said yes to the friend made of light."""

    def apply(self, game: Game) -> Outcome:
        seat = seat_beside(game.position.players[0].seat, len(game.board.layout.start))
        return replace(game, position=replace(game.position, friend=Friend(Player(seat)))), (events.FriendJoined(seat),)


def due_seat(position: Position) -> int | None:
    """Return the friend's seat if it has a step to take. Once the child has ended her race, it always has."""
    friend = position.friend
    if friend is None or position.finished or position.draw is not None or friend.player.seat in position.helpers:
        return None
    is_due = friend.turns_owed > 0 or position.helpers or position.slipper_seat == friend.player.seat
    return friend.player.seat if is_due else None


def drawn_move(game: Game) -> Move | None:
    position = game.position
    if position.friend is None or position.friend.draw is None:
        return None
    return ways.move(game.board, position.way, position.friend.player, position.friend.draw, ())


class FriendsStep(Action, frozen=True):
    """The friend rolls, moves or presses the Slipper. It counts as part of the child's last turn, for undo."""

    magic_chance: float

    def apply(self, game: Game) -> Outcome:
        before, friend, shown = game.position, game.position.friend, drawn_move(game)
        assert friend
        seat, game = friend.player.seat, replace(game, open_move=None)
        if before.slipper_seat == seat:
            return play.Wish(game.magic_of(before.turn_number, self.magic_chance)).apply(game)
        if shown is None:
            game = game.amended(replace(before, friend=replace(friend, draw=game.draw_of(before.turn_number))))
            shown = drawn_move(game)
            assert shown and shown.draw is not None
            return game, (play.rolled(seat, shown.draw, play.cells_along(game.board, shown)),)
        rested = Friend(friend.player, max(friend.turns_owed - (not shown.again), 0))
        position = replace(turns.without_slipper(before), friend=rested, turn_number=before.turn_number + 1)
        after = turns.with_gains(game.board, position, shown)
        stays = turns.changes_nothing(before, shown)
        said = [events.Stayed(seat, unseen=False)] if stays else play.move_events(game.board, before, shown, None)
        return game.amended(after), (*said, *play.finish_events(game.board, before, after))
