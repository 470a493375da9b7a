"""The view's words, picture and touches agree with each other, and with what the board would do."""

from itertools import product
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from appliance.art.pictures import is_picture
from appliance.engine import Engine
from appliance.files.replay import opened
from appliance.referee import events, inputs
from appliance.referee.inputs import Asked, HouseRules
from appliance.referee.state import Guidance
from appliance.referee.way_definitions import Way
from appliance.view.model import Text, Touch
from appliance.view.steps import last_lines, step_lines
from appliance.view.viewer import Viewer, view_of
from tests.support.long_cases import quick_only
from tests.view.screen import BOARDS, MESSAGES, Watched, english
from tools.referee_score.habits import ROUGH, WILD
from tools.simulate import trace_of

BLUE, PINK = 0, 2


def undo_and_redo(table):
    table.ask(inputs.Undo())
    table.ask(inputs.Redo())


def place_the_other(table):
    table.ask(inputs.PlacePiece(PINK, 12))
    table.move("pink", 12)


@pytest.mark.parametrize(
    "change",
    [Watched.cut_power, undo_and_redo, place_the_other, lambda table: table.ask(inputs.SwapPieces(BLUE, PINK))],
    ids=["restart", "redo", "place", "swap"],
)
def test_an_open_roll_can_always_be_played(change):
    table = Watched().open_game()
    table.press("dice", roll=3)
    change(table)
    table.wait(3)
    view, landing = table.view, table.cell(table.at("blue") + 3)
    assert (english(view.hint), english(view.coach)) == (
        "The die shows 3.",
        "Tap the lit space, or drag the piece there.",
    )
    assert view.touches == (Touch("cell", "move", BLUE, cells=view.lit.path),)
    assert view.lit.path[-1] == landing


def test_after_a_restart_the_feed_tells_of_the_saved_game():
    table = Watched().open_game()
    table.cut_power()
    assert table.feed_lines[-2:] == ["Pink Heart joined", "Blue Moon joined"]
    assert "Blue Moon went to space 2" in table.feed_lines
    assert table.feed_lines.count("Blue Moon found the pumpkin") == ("pumpkin" in table.player("blue").cards)


def test_after_a_restart_the_feed_has_the_win_beside_the_winner():
    table = Watched("pooh").open_game("pooh", "piglet")
    pole = table.space_with(special="pole")
    table.ask(inputs.PlacePiece(1, pole - 1))
    table.move("pooh", pole - 1)
    table.move("pooh", pole)
    table.cut_power()
    assert (english(table.view.headline), table.feed_lines[0]) == ("Pooh wins!", "Pooh won!")


def test_the_last_game_before_bed_ends_with_no_word_of_another():
    table = Watched("pooh").open_game("pooh", "piglet")
    pole = table.space_with(special="pole")
    table.ask(inputs.SetBedtime(last_game=True))
    table.ask(inputs.PlacePiece(1, pole - 1))
    table.move("pooh", pole - 1)
    table.move("pooh", pole)
    words = [english(text) for text in (table.view.headline, table.view.hint, table.view.coach)]
    assert words == ["Pooh wins!", "No more games tonight.", "No more games tonight."]


def test_another_sheet_keeps_none_of_the_old_lines():
    table = Watched()
    table.join("blue", "pink")
    table.clear()
    table.wait(10)
    assert table.feed_lines == []
    table.board = BOARDS["pooh"]
    table.join("piglet")
    assert table.feed_lines == ["Piglet joined"]


def test_a_taken_out_piece_that_stays_on_the_base_does_not_hide_the_turn():
    table = Watched()
    table.join("blue", "yellow", "pink")
    for name, space in (("blue", 1), ("yellow", 6), ("pink", 2)):
        table.move(name, space)
    table.ask(inputs.RemovePlayer(1))
    table.wait(5)
    view = table.view
    assert table.state.guidance
    assert (english(view.headline), english(view.picture.caption)) == ("Blue Moon\u2019s turn", "Blue Moon's turn")
    assert english(view.aside) == "One piece too many. Take it off space 6."
    assert view.touches == (Touch("dice", "roll"), Touch("cell", "lift", from_cell=table.cell(6)))


def test_leave_it_there_is_not_offered_for_a_piece_that_would_win():
    table = Watched("pooh").open_game("pooh", "piglet")
    table.move("pooh", table.space_with(special="pole"), then_s=6)
    assert (table.view.asked.why, table.view.can_carry_on) == ("too_far", False)
    table.move("pooh", 30, then_s=6)
    assert table.view.can_carry_on
    table.ask(inputs.CarryOn())
    assert table.at("pooh") == 30


def test_the_choice_of_a_card_is_offered_only_while_the_slipper_waits():
    table = Watched().open_game()
    table.ask(inputs.SetCards(BLUE, ("mice", "pumpkin")))
    table.move("blue", 6)
    assert table.view.card_choice.options == ("mice", "pumpkin")
    table.press("slipper", magic=True)
    assert (english(table.view.headline), table.view.card_choice) == ("Pink Heart\u2019s turn", None)


def test_a_piece_that_stayed_is_not_said_to_have_gone_there():
    table = Watched("pooh").open_game("pooh", "piglet")
    last = table.space_with(special="pole") - 1
    table.ask(inputs.PlacePiece(1, last))
    table.move("pooh", last)
    table.press("dice", disc=table.board.layout.track[last - 1].color)
    assert table.told(events.Stayed)
    saved = table.updates[-1].saved
    told = [english(line.text) for number in (1, 3, 4) for line in step_lines(saved, table.board.layout, number)]
    assert told == ["Pooh goes to space 2.", f"Pooh is placed on space {last}.", f"Pooh stays on space {last}."]


def test_a_piece_on_a_special_space_is_shown_where_it_leads():
    table = Watched("pooh").open_game("pooh", "piglet")
    bridge = table.space_with(special="bridge")
    table.ask(inputs.PlacePiece(1, bridge - 1))
    table.move("pooh", bridge - 1)
    table.press("dice", disc="green")
    table.move("pooh", bridge, then_s=1.5)
    assert table.at("pooh") > bridge
    assert table.view.touches == (Touch("cell", "move", 1, cells=(table.cell(table.at("pooh")),)),)


def test_the_next_birthday_begins_on_every_screen():
    table = Watched(rules=HouseRules(first_seat=PINK))
    table.join("blue", "pink")
    assert (english(table.view.headline), table.view.picture.names) == ("Pink Heart begins", ("piece-pink",))
    table.press("dice", roll=2)
    assert table.view.touches[0].seat == PINK


def texts_in(value):
    if isinstance(value, Text):
        yield value
    parts = msgspec.structs.astuple(value) if isinstance(value, msgspec.Struct) else value
    for part in parts.values() if isinstance(parts, dict) else parts if isinstance(parts, tuple) else ():
        yield from texts_in(part)


def steps_of(trace):
    opening, lines = opened(trace)
    engine = Engine(opening, viewer=Viewer())
    for line in lines:
        while (due_t := engine.table.next_deadline) is not None and due_t < line.t:
            yield engine.step((), due_t)
        yield engine.step([line], line.t)
    yield engine.step((), lines[-1].t + 30)


ROUGH_GAMES = product(("cinderella", "pooh"), (1, 4), get_args(Way))


@pytest.mark.parametrize(
    ("game", "players", "way"),
    quick_only(ROUGH_GAMES, ("cinderella", 4, "together"), ("cinderella", 1, "short"), ("pooh", 4, "classic")),
)
def test_every_view_of_a_rough_game_has_its_words_and_pictures(game, players, way):
    steps = list(steps_of(trace_of(BOARDS[game], 5, ROUGH, players, way, with_friend=players == 1)))
    assert [step.faults for step in steps if step.faults] == []
    views = [step.view for step in steps if step.view]
    saved = [update.saved for step in steps for update in step.updates][-1]
    lines = [*(line for view in views for line in view.feed), *last_lines(saved, BOARDS[game].layout, 10_000)]
    for text in {repr(text): text for text in texts_in((*views, *lines))}.values():
        assert MESSAGES.get(text.id), text
        assert not MESSAGES.problems(text.id, **dict.fromkeys(text.values, 1)), text
    names = {name for view in views for name in (*view.picture.names, view.badge or "start")}
    assert all(map(is_picture, names | {line.picture for line in lines}))
    assert len(views) > 20


@pytest.mark.parametrize("game", quick_only(BOARDS, "pooh"))
def test_leave_it_there_is_granted_whenever_it_is_offered(game):
    assert any(times_granted(BOARDS[game], seed) for seed in range(2, 12))  # a short race may have no slip


def times_granted(board, seed):
    opening, lines = opened(trace_of(board, seed, WILD, 3))
    lines = [line for number, line in enumerate(lines) if number % 23]  # lost readings make for many slips
    engine, granted = Engine(opening, viewer=Viewer()), 0
    for line in lines:
        view = engine.step((), line.t).view
        if view and view.can_carry_on:
            assert engine.step([Asked(line.t, inputs.CarryOn())], line.t).refusal is None
            granted += 1
        engine.step([line], line.t)
    return granted


@pytest.mark.parametrize("to_cell", [None, 44])
def test_a_piece_that_is_not_felt_is_asked_for_a_wiggle_and_is_not_one_too_many(to_cell):
    scene = Watched().open_game().table.scene
    state = replace(scene.state, guidance=Guidance(BLUE, None, to_cell, "not_felt"))
    view = view_of(replace(scene, state=state), HouseRules(), None)
    assert (english(view.hint), view.aside, view.can_carry_on) == ("Give it a little wiggle on its space.", None, False)
    assert [touch.cells for touch in view.touches] == ([] if to_cell is None else [(to_cell,)])
