from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.errors import BadInput, Refused
from appliance.files.boards import read_board, shipped_board_file
from appliance.games.board_file import Unplayable
from appliance.games.catalog import GAMES, parse_board
from appliance.games.layout import FULL_GRID, Grid
from appliance.household.editing import edit_board
from appliance.locales.messages import Messages
from appliance.settings.wiring import Wiring
from tests.support.repeatable import examples

SHEET = "own-1600x1131-" + "a" * 16


def edited(board, grid, **step):
    return edit_board(SimpleNamespace(shelf=SimpleNamespace(wiring=Wiring(*grid))), board, **step)


def after(*steps, board=None, grid=FULL_GRID):
    for step in steps:
        board = edited(board, grid, **step).board
    return board


def add(column, row, **more):
    return {"do": "add", "column": column, "row": row, **more}


def cells(board):
    return [space["cell"] for space in board["track"]]


def shipped(game):
    return read_board(shipped_board_file(game)).source


def test_taps_snap_to_sensors_and_the_goal_stays_last():
    board = after(add(0.2, 3.1), add(1.3, 2.8), add(2, 3), add(2.1, 3), add(3.4, 3), add(2, 4, space=1))
    assert board["track"] == [{"cell": 31}, {"cell": 42}, {"cell": 32}, {"cell": 33, "special": "goal"}]
    assert (board["start"][0], len(set(board["start"]) - set(cells(board)))) == (30, 4)
    assert after({"do": "remove"}, board=board)["track"][-1] == {"cell": 32, "special": "goal"}


def test_on_her_picture_a_space_stays_where_it_was_tapped():
    board = after({}) | {"sheet": SHEET, "name": "Ours"}
    layout = parse_board(
        after(add(-1, 7, free=True), add(-0.7, 7.3, free=True), add(0.4, 7.3, free=True), board=board)
    ).layout
    assert layout.position(layout.track[0].cell) == (0.4, 7.3)


def test_a_jump_follows_its_space_and_goes_with_it():
    board = after(
        {"do": "walk", "cells": (0, 1, 2, 3, 4)}, {"do": "set", "space": 1, "keys": {"special": "jump", "to_cell": 3}}
    )
    assert after({"do": "move", "space": 3, "column": 3, "row": 1}, board=board)["track"][0]["to_cell"] == 13
    assert after({"do": "remove", "space": 3}, board=board)["track"][0] == {"cell": 1}


def test_a_bag_gives_every_space_a_color():
    board = after({"do": "walk", "cells": (0, 1, 2, 3)}, {"do": "bag"}) | {"name": "Ours"}
    assert [space.color for space in parse_board(board).layout.track] == ["red", "blue", "yellow"]


def test_a_full_base_keeps_two_bays_and_says_so():
    taps = [add(cell % 5, cell // 5) for cell in range(15)]
    board = after(*taps[:14], grid=Grid(5, 3))
    assert (board["start"], len(board["track"])) == ([0, 14], 13)
    with pytest.raises(Refused, match="no room"):
        after(taps[14], board=board, grid=Grid(5, 3))


@pytest.mark.parametrize("game", GAMES)
def test_opening_a_shipped_board_changes_nothing(game):
    assert parse_board(after({}, board=shipped(game))).layout == parse_board(shipped(game)).layout


@pytest.mark.parametrize("damage", [{"game": "chess"}, {"track": [{}]}, {"track": 3}, {"start": ["x"]}, {"spots": [1]}])
def test_what_is_no_board_is_refused(damage):
    with pytest.raises(BadInput, match="not a board"):
        after({}, board=shipped("race") | damage)


@examples(15)
@given(st.sampled_from(list(GAMES)), st.booleans(), st.data())
def test_whatever_is_tapped_a_parent_is_told_in_plain_words(game, free, data):
    """A board is playable, or its fault is one that comes with a fix."""
    board = shipped(game) | {"sheet": SHEET}
    for _ in range(6):
        draft = edited(board, FULL_GRID)
        number = data.draw(st.integers(1, len(board["track"])))
        space = board["track"][number - 1]
        choice = data.draw(
            st.sampled_from([each for each in draft.choices if each.key != "to_color" or each.key in space])
        )
        keys = {choice.key: choice.value}
        keys |= (
            {"to_cell": data.draw(st.sampled_from([board["start"][0], *cells(board)]))} if choice.needs_to_cell else {}
        )
        step = {
            "do": data.draw(st.sampled_from(["add", "move", "remove", "set", "set"])),
            "space": number,
            "keys": keys,
        }
        board = after(
            step | {"column": data.draw(st.integers(-1, 10)), "row": data.draw(st.integers(0, 7)), "free": free},
            board=board,
        )
        board = mended(board)


def mended(board):
    for _ in range(20):
        try:
            return parse_board(board).source
        except Unplayable as fault:
            assert Messages().get(f"draft-{fault.reason}.fix", space=fault.space)
            board = fault.fixed
    raise AssertionError("the fixes go round in a circle")
