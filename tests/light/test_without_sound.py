"""What a child can tell from the strip alone."""

import pytest

from appliance.games.layout import FULL_GRID
from appliance.referee import events
from appliance.referee.inputs import Pause, PlacePiece, SetBedtime
from appliance.show import timing
from appliance.show.light import shapes
from appliance.show.light.frame import RING_COUNT
from tests.light.lit_table import FRAME_S, LitTable, levels, lit, ring_count, seat_shown
from tests.light.meters import assert_safe, most_flashes
from tests.support.long_cases import quick_only

BLUE, YELLOW, PINK = 0, 1, 2


@pytest.fixture
def table():
    table = LitTable()
    table.join(BLUE, PINK)
    yield table
    assert_safe(table.recording)


@pytest.fixture
def at_the_godmother(table):
    """Blue has a card, and has just landed on a godmother."""
    pictures = {number: space.picture for number, space in enumerate(table.layout.track, start=1)}
    cards = [number for number in range(1, 7) if pictures[number] in table.layout.cards]
    table.move(BLUE, cards[0])
    table.move(PINK, cards[1])
    table.move(BLUE, next(number for number in pictures if number > cards[0] and pictures[number] == "godmother"))
    table.skip(2)
    assert table.table.scene.state.slipper == BLUE
    return table


def test_an_empty_base_shows_each_piece_its_bay():
    table = LitTable()
    frames = table.wait(3)
    assert lit(frames) == set(table.layout.start)
    assert [seat_shown(frames[0].cells[cell]) for cell in table.layout.start] == [0, 1, 2, 3]


def test_only_the_piece_whose_turn_it_is_breathes(table):
    table.move(BLUE, 3)
    table.move(PINK, 5)
    table.skip(5)
    frames = table.wait(2.4)
    blue, pink = levels(frames, table.cell(3)), levels(frames, table.cell(5))
    assert lit(frames) & {space.cell for space in table.layout.track} == {table.cell(3), table.cell(5)}
    assert {seat_shown(frames[blue.index(max(blue))].cells[cell]) for cell in lit(frames) - {table.cell(5)}} == {BLUE}
    assert max(blue) > 4 * min(blue) > 4 * max(pink) == 4 * min(pink)
    assert seat_shown(frames[0].cells[table.cell(3)]) == BLUE


@pytest.mark.parametrize("roll", [1, 4, 6])
def test_a_roll_counts_itself_out_before_the_order_is_known(table, roll):
    path = [table.cell(space) for space in range(1, roll + 1)]
    table.press("dice", roll=roll)
    frames = table.wait(4)
    first_lit_s = [FRAME_S * (1 + levels(frames, cell).count(0)) for cell in path]
    assert first_lit_s == pytest.approx(timing.count_times_s(roll), abs=1.5 * FRAME_S)
    table.skip(20)
    frames = table.wait(1)
    assert lit(frames) - set(table.layout.start) == set(path)
    assert all(min(levels(frames, path[-1])) > max(levels(frames, cell)) for cell in path[:-1])


def test_the_path_goes_out_once_it_has_been_played(table):
    table.press("dice", roll=3)
    table.wait(2)
    table.move(BLUE, 3)
    table.skip(6)
    assert not lit(table.wait(1)) & {table.cell(1), table.cell(2)}


def test_the_slipper_is_dark_until_it_may_be_pressed(table):
    table.move(BLUE, 1)
    assert not any(map(ring_count, table.wait(2)))


def test_the_slipper_breathes_in_the_color_of_the_child_who_may_press_it(at_the_godmother):
    frames = at_the_godmother.wait(2.4)
    assert {seat_shown(color) for frame in frames for color in frame.slipper} == {BLUE}
    assert all(len(set(frame.slipper)) == 1 for frame in frames)
    assert len({frame.slipper for frame in frames}) > 10


def test_magic_flickers_from_the_first_frame(at_the_godmother):
    at_the_godmother.press("slipper", magic=True)
    frames = at_the_godmother.wait(timing.MAGIC_S - 1)
    assert all(len(set(frame.slipper)) > 8 for frame in frames)
    for led in range(RING_COUNT):
        assert most_flashes([(index * FRAME_S, frame.slipper[led]) for index, frame in enumerate(frames)]) >= 1.5
    assert ring_count(at_the_godmother.wait(1.1)[-1]) == 0


def test_a_dark_press_shows_no_light_however_the_buttons_are_mashed(at_the_godmother):
    table = at_the_godmother
    table.press("slipper", magic=False)
    frames = table.wait(1.2)
    assert not lit(frames)
    table.press("slipper")
    frames += table.wait(1.2)
    table.press("dice")
    frames += table.wait(timing.DARK_S - 2.5)
    assert events.Twinkle() in table.events
    assert not any(map(ring_count, frames))


def test_a_press_that_does_not_count_is_too_small_to_be_magic(table):
    table.press("slipper")
    counts = [ring_count(frame) for frame in table.wait(1)]
    assert max(counts) == 2
    assert not any(counts[25:])


def test_light_runs_from_a_misplaced_piece_to_its_place(table):
    table.move(BLUE, 3)
    table.move(PINK, 5)
    wrong, home = 24, table.cell(5)
    table.carry(home, wrong)
    table.wait(7)
    assert table.table.scene.state.guidance
    frames = table.wait(3)
    assert lit(frames) == set(shapes.line(wrong, home, FULL_GRID))
    assert {seat_shown(frame.cells[home]) for frame in frames} == {PINK}
    first, second = (levels(frames, cell) for cell in shapes.line(wrong, home, FULL_GRID)[1:3])
    came_on = [next(at for at in range(1, len(row)) if row[at] > row[at - 1]) for row in (first, second)]
    assert 0 < came_on[1] - came_on[0] < 15


def test_circles_close_in_on_the_place_of_a_fallen_piece(table):
    table.move(BLUE, 3)
    table.move(PINK, 5)
    table.set(table.cell(5), False)
    table.wait(12)
    frames = table.wait(2)
    assert min(levels(frames, table.cell(5))) == 255
    assert lit(frames) == {cell for circle in shapes.circles(table.cell(5), FULL_GRID)[:3] for cell in circle}


def test_the_new_game_question_shows_its_two_answers_by_turns(table):
    for seat, space in ((BLUE, 3), (PINK, 5), (BLUE, 8), (PINK, 10)):
        table.move(seat, space)
    bays = [table.layout.start[seat] for seat in (BLUE, PINK)]
    table.carry(table.cell(8), bays[0])
    table.carry(table.cell(10), bays[1])
    table.wait(7)
    shown = {frozenset(lit([frame])) for frame in table.wait(5)}
    yes, no = frozenset({*shapes.drawn(shapes.DIE_FACE, FULL_GRID), *bays}), frozenset({table.cell(8), table.cell(10)})
    assert {yes, no} <= shown
    assert all(cells <= yes or cells <= no for cells in shown)


def test_a_pause_is_two_still_bars(table):
    table.move(BLUE, 3)
    table.ask(Pause())
    frames = table.wait(2)
    assert len(set(frames)) == 1
    assert lit(frames) == {*shapes.drawn(shapes.PAUSE_SIGN, FULL_GRID), *table.table.scene.cells.values()}


def test_the_last_game_shows_a_moon_and_bedtime_keeps_it(table):
    table.ask(SetBedtime())
    assert lit(table.wait(2)) >= set(shapes.drawn(shapes.MOON, FULL_GRID))
    assert lit(LitTable(bedtime="over").wait(1)) == set(shapes.drawn(shapes.MOON, FULL_GRID))


def test_asleep_is_dark_and_sends_the_strip_nothing(table):
    table.skip(16 * 60)
    sent = table.devices.bench.frames_received
    frames = table.wait(2)
    assert not lit(frames) and not any(map(ring_count, frames))
    assert table.devices.bench.frames_received == sent
    table.press("dice")
    assert lit(table.wait(FRAME_S))


def test_the_way_over_a_bridge_stays_lit_until_it_is_walked():
    table = LitTable("pooh")
    table.join(BLUE, PINK)
    bridge = table.first_space(special="bridge")
    near, far = table.cell(bridge), table.layout.track[bridge - 1].to_cell
    table.move(BLUE, 1)
    table.ask(PlacePiece(PINK, bridge - 1))
    table.carry(table.layout.start[PINK], table.cell(bridge - 1))
    table.wait(1)
    table.press("dice", disc=table.layout.track[bridge - 1].color)
    table.wait(1.5)
    table.carry(table.cell(bridge - 1), near)
    table.wait(1.5)
    frames = table.wait(1.5)
    assert lit(frames) >= set(shapes.line(near, far, FULL_GRID))
    assert min(levels(frames, far)) == 255
    table.carry(near, far)
    table.skip(5)
    assert near not in lit(table.wait(2))


@pytest.mark.parametrize("cell", [33, "own bay"])
def test_a_lift_and_a_landing_are_each_answered_in_the_next_frame(table, cell):
    cell = table.layout.start[BLUE] if cell == "own bay" else cell
    for _ in range(2):
        on = cell not in table.table.scene.occupied
        table.set(cell, on)
        while (cell in table.table.scene.occupied) != on:
            table.wait(FRAME_S)
        before, after = (frame.cells[cell] for _, frame in table.recording[-2:])
        assert after not in (0, before) and seat_shown(after) is None
        table.wait(0.7)


@pytest.mark.parametrize("rate_hz", quick_only([5, 6, 8, 10, 14, 20], 5, 14))
@pytest.mark.parametrize("on_share", [0.2, 0.5, 0.8])
def test_a_chattering_magnet_cannot_make_any_led_flash(table, rate_hz, on_share):
    cells, began_s = (table.layout.start[BLUE], table.layout.start[YELLOW], table.cell(2)), table.now_s
    was_on = None
    while table.now_s < began_s + 4:
        on = (table.now_s - began_s) * rate_hz % 1 < on_share
        if on != was_on:
            for cell in cells:
                table.set(cell, on)
        was_on = on
        table.wait(FRAME_S)
    table.wait(1)
    assert lit(frame for _, frame in table.recording) >= set(cells)  # the fixture measures the flashes


class TestSlipperOnly:
    @pytest.fixture
    def table(self):
        table = LitTable(slipper_only=True)
        table.wait(1)
        yield table
        assert not lit(frame for _, frame in table.recording)
        assert_safe(table.recording)

    def test_a_dark_press_puts_the_glow_out_and_magic_may_follow_at_once(self, table):
        assert ring_count(table.wait(FRAME_S)[0]) == RING_COUNT
        table.press("slipper", magic=False)
        assert not any(map(ring_count, table.wait(1.5)))
        table.press("slipper", magic=True)
        assert len(set(table.wait(FRAME_S)[0].slipper)) > 8

    def test_a_dark_press_ends_the_magic_before_it(self, table):
        table.press("slipper", magic=True)
        table.wait(1.5)
        table.press("slipper", magic=False)
        assert not any(map(ring_count, table.wait(timing.DARK_S - 0.1)))

    @pytest.mark.parametrize("roll", range(1, 7))
    def test_a_roll_is_that_many_pips(self, table, roll):
        table.press("dice", roll=roll)
        ring = table.wait(4)[-1].slipper
        assert ring.count(max(ring)) == roll


def test_a_miscount_is_counted_again_and_a_move_out_of_turn_shows_whose_turn_it_is():
    table = LitTable()
    table.join(0, 2)
    table.move(0, 2)
    table.move(2, 4)
    table.press("dice", roll=3)
    table.skip(4)
    table.move(0, 7)
    table.skip(2)
    assert lit(table.wait(2)) == {table.cell(space) for space in (3, 4, 5, 7)}
    table.carry(table.cell(7), table.cell(5))
    table.skip(4)
    table.move(0, 8)
    table.skip(2)
    assert lit(table.wait(2)) >= {table.cell(space) for space in (4, 5, 8)}


def test_a_spare_magnet_is_marked_while_the_counted_path_stays_lit():
    table, spare = LitTable(), 44
    table.join(0, 2)
    table.move(0, 2)
    table.move(2, 4)
    table.set(spare, True)
    table.skip(10)
    table.press("dice", roll=3)
    table.skip(10)
    table.skip(10)
    assert table.table.scene.state.guidance.from_cell == spare
    assert all({spare, table.cell(5)} <= lit([frame]) for frame in table.wait(1.0))
