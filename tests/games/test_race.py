"""The race's rules and its board file."""

import pytest

from appliance.errors import BadInput
from appliance.games.board import Hop, Player
from appliance.games.board_file import Unplayable
from appliance.games.catalog import parse_board
from tests.games.races import AGAIN, GOAL, MISS, jump, race, race_tables


def after(board, at, draw, taken=()):
    return board.move(Player(0, at), draw, taken)


@pytest.mark.parametrize("faces", range(2, 7))
def test_the_die_has_its_faces(faces):
    assert race(die=faces).draws == tuple(range(1, faces + 1))


def test_a_taken_space_is_hopped_over():
    assert after(race(), 0, 2, {2, 3}).path == (1, 2, 3, 4)


def test_reaching_or_passing_the_goal_wins():
    board = race({3: GOAL})
    assert [board.has_won(after(board, 1, roll).player) for roll in (1, 2, 3)] == [False, True, True]
    assert after(race(), 11, 3, {12}).player.at == 12


def test_jumps_go_forward_back_and_to_start():
    board = race({2: jump(6), 5: jump(1), 7: {"special": "jump", "to_cell": 2}})
    assert [after(board, at, 1).player.at for at in (1, 4, 6)] == [6, 1, 0]
    assert after(board, 1, 1).hops == (Hop("jump", 2, 6),)


def test_the_far_end_of_a_jump_acts_too():
    move = after(race({1: jump(4), 4: jump(8), 8: AGAIN}), 0, 1)
    assert (move.player.at, move.again, [hop.special for hop in move.hops]) == (8, True, ["jump", "jump", "again"])


def test_a_jump_back_with_no_room_behind_it_does_nothing():
    move = after(race({5: jump(4)}), 2, 3, {4})
    assert (move.player.at, move.hops) == (5, ())


def test_a_piece_that_is_boxed_in_before_a_slide_does_not_keep_the_turn():
    board = race({5: AGAIN, 8: jump(5)})
    boxed_in = [after(board, 5, roll, {6, 7}) for roll in (1, 2, 3)]
    assert {(move.player.at, move.again, move.hops) for move in boxed_in} == {(5, False, (Hop("jump", 8, 5),))}
    assert after(board, 7, 1).again


def test_only_a_rest_misses_a_turn():
    assert [after(race({2: MISS}), 0, roll).misses_turn for roll in (1, 2, 3)] == [False, True, False]


def test_a_disc_goes_to_its_color_or_else_to_the_end():
    colors = {number: {"color": ("red", "blue")[number % 2]} for number in range(1, 12)}
    board = race(colors, die=None, bag={"red": 1, "blue": 2})
    assert board.draws == ("red", "blue", "blue")
    assert [after(board, 0, "red", {2}).player.at, after(board, 10, "red").player.at] == [4, 12]


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"die": 1}, '"die"'),
        ({"die": 7}, '"die"'),
        ({"die": None}, 'either "die"'),
        ({"bag": {"red": 1}}, 'either "die"'),
        ({"die": None, "bag": {"red": 1}}, '"color" is missing'),
        ({"sheet": "../../etc/passwd"}, '"sheet" cannot be'),
        ({"spots": [{"cell": 0, "column": 1, "row": 1}]}, 'only with a "sheet"'),
        ({"sheet": "own-4x3-" + "0" * 16, "spots": [{"cell": 0, "column": 1, "row": 1}]}, "one entry for each"),
    ],
)
def test_a_wrong_key_is_named(changes, named):
    with pytest.raises(BadInput, match=named):
        race(**changes)


@pytest.mark.parametrize(
    ("spaces", "reason"),
    [
        ({12: {}}, "no-goal"),
        ({3: {"special": "jump", "to_cell": 77}}, "jump-leads-nowhere"),
        ({3: jump(3)}, "jump-leads-nowhere"),
        ({3: jump(6), 6: jump(3)}, "jumps-in-a-circle"),
        ({4: jump(1), 5: jump(1), 6: jump(2)}, "no-way-past"),
    ],
)
def test_a_board_that_cannot_be_won_comes_with_a_fix_that_works(spaces, reason):
    with pytest.raises(Unplayable) as refusal:
        parse_board(race_tables(spaces))
    assert refusal.value.reason == reason
    assert parse_board(refusal.value.fixed)
