"""Play on a screen, with no magnets: the pieces are where the game has them, and a tap is a whole action.

It must stay true that every tap is a lawful action or nothing, so that there is never anything to put right.
"""

from appliance.referee import play, turns
from appliance.referee.game import Action, Game
from appliance.referee.inputs import Tap
from appliance.referee.play import ChooseWay, Join, Leave, Play
from appliance.referee.way_definitions import way_after


def cells_of(game: Game) -> dict[int, int]:
    """By seat, where each piece in the game stands."""
    players = (player for player in game.position.players if player.seat not in game.position.out)
    return {player.seat: game.board.layout.cell_of(player.at, player.seat) for player in players}


def action_for(tap: Tap, game: Game) -> Action | None:
    """Return what a tap on a mat, the way's sign or the lit space does now."""
    position, seat = game.position, tap.seat
    match tap.tap:
        case "join" if not game.turns and seat is not None and seat < len(game.board.layout.start):
            return None if seat in turns.seats_of(position) else Join(seat)
        case "leave" if not game.turns and seat is not None and seat in turns.seats_of(position):
            return Leave(seat)
        case "way" if not game.turns:
            return ChooseWay(way_after(position.way))
        case "move" if position.draw is not None and position.slipper_seat is None:
            movers = sorted(turns.present_movers(position), key=lambda mover: mover != seat)
            return _move(game, movers)
    return None


def _move(game: Game, seats: list[int]) -> Play | None:
    if not seats or (move := play.shown_move(game, seats)) is None:
        return None
    seat = move.player.seat
    return Play(move, game.board.layout.cell_of(move.player.at, seat), turns.seats_before(game.position, seat))
