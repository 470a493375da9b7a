import pytest

from appliance.files.boards import shipped_boards
from appliance.referee.events import Guided, Magic, Moved, PutRight, Rolled, Slipped, Won
from appliance.referee.inputs import CellReading
from appliance.simulation.watch import Watcher
from tests.referee.tabletop import Tabletop


def watch(table, seed, until):
    watcher, readings = Watcher(table.board, seed, table.now), []
    while not until():
        assert table.now < 7200
        table.wait(0.1)
        for reading in watcher.step(table.now, table.table.scene):
            readings.append(reading)
            table.feed(reading)
    return readings


@pytest.mark.parametrize("seed", range(3))
def test_the_first_minute_of_watch_shows_a_slow_count_magic_and_a_knocked_piece_put_right(seed):
    table = Tabletop(*shipped_boards())
    readings = watch(table, seed, until=lambda: table.now >= 60)
    assert table.told(Magic) and table.told(Guided) and table.told(PutRight)
    landed = {line.cell: line.t for line in reversed(readings) if isinstance(line, CellReading) and line.on}
    path = table.told(Moved)[0].path
    assert len(path) >= 3
    assert landed[path[-1]] - landed[path[0]] > len(path) - 1


@pytest.mark.parametrize(
    ("game", "dice_mode", "way"), [(0, "either", "together"), (1, "die_only", "short"), (1, "button_only", "classic")]
)
def test_watch_takes_over_from_another_game_and_plays_one_after_another(game, dice_mode, way):
    boards = shipped_boards()
    table = Tabletop(*boards)
    table.board = boards[1 - game]
    watch(table, 1, until=lambda: table.state.turns_taken >= 3)
    table.board = boards[game]
    table.set_rules(dice_mode=dice_mode, way=way)
    watch(table, 2, until=lambda: len(table.told(Won)) == 2)
    assert table.state.game == table.board.layout.game


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [0, 1])
def test_within_two_minutes_a_child_miscounts_and_puts_it_right(game, seed):
    table = Tabletop(*shipped_boards())
    table.board = shipped_boards()[game]
    watch(table, seed, until=lambda: table.now >= 120)
    told = table.told((Rolled, Guided, PutRight))
    n = next(n for n, event in enumerate(told) if isinstance(event, Guided) and event.from_cell is not None)
    rolled, asked, answer = told[n - 1 : n + 2]
    assert asked.seat == rolled.seat
    assert asked.from_cell not in rolled.path
    assert isinstance(answer, PutRight)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [0, 1])
def test_soon_after_they_hear_the_board_out_and_play_on_and_the_slip_stands(game, seed):
    table = Tabletop(*shipped_boards())
    table.board = shipped_boards()[game]
    watch(table, seed, until=lambda: table.told(Slipped) or table.now >= 135)
    *_, asked, slipped = table.told((Guided, Slipped))
    assert isinstance(slipped, Slipped)
    assert asked.seat == slipped.seat
    assert table.table.scene.cells[slipped.seat] == asked.from_cell
