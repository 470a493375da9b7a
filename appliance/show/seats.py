"""Who is who at the table, and how the game stands, for the lights, the voice and the screens alike."""

from appliance.referee.state import PlayerState, Scene, State


def player_at(state: State, seat: int | None) -> PlayerState | None:
    return next((player for player in state.players if player.seat == seat), None)


def friend_seat(state: State) -> int | None:
    return next((player.seat for player in state.players if player.light), None)


def cell_of(scene: Scene, seat: int | None) -> list[int]:
    """Return the seat's cell as a list, which is empty if it has none."""
    return [scene.cells[seat]] if seat in scene.cells else []


def piece_cells(scene: Scene) -> dict[int, int]:
    """Return the cell of each seat that has a real piece. The friend has none."""
    friend = friend_seat(scene.state)
    return {seat: cell for seat, cell in scene.cells.items() if seat != friend}


def winners(state: State) -> tuple[int, ...]:
    """Return the seats that have won. In `together` that is all of them, and `state.winner` only arrived first."""
    if state.winner is None:
        return ()
    return tuple(player.seat for player in state.players) if state.all_win else (state.winner,)


def is_race(scene: Scene) -> bool:
    return scene.layout is not None and not scene.layout.cards


def share_of_time_left(state: State) -> float | None:
    """Return a number from 0 to 1, or None in a game with no clock."""
    return state.time_left / state.time_allowed if state.time_left is not None and state.time_allowed else None
