from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from appliance.cli import main
from appliance.errors import BadInput
from appliance.games.catalog import parse_board
from appliance.games.cinderella import PICTURES
from appliance.kit.balance.plot import plot_svg
from appliance.kit.balance.tally import percentile, tally_games
from appliance.referee.simulated_game import play_game
from tests.art.boards import AWKWARD_WORDS, scattered_board

HEADER = {"format": 1, "name": "Test", "start": [70, 71, 72, 73]}
SIX_PICTURES = parse_board(
    HEADER | {"game": "cinderella", "track": [{"cell": cell, "picture": name} for cell, name in enumerate(PICTURES)]}
)


class Script:
    """Stands in for chance."""

    def __init__(self, rolls, presses):
        self.rolls, self.presses = iter(rolls), iter(presses)

    def choice(self, _):
        return next(self.rolls)

    def random(self):
        return next(self.presses)


def wood(*spaces, bag):
    track = [{"cell": cell, **space} for cell, space in enumerate(spaces)]
    return parse_board(HEADER | {"game": "pooh", "bag": bag, "track": track})


def test_a_roll_again_is_the_same_turn_and_a_dark_slipper_transforms_nothing():
    five_cards, to_the_godmother, round_by_start = [1] * 5, [1], [1, 6]
    script = Script(five_cards + to_the_godmother + round_by_start * 5, presses=[0.1, 0.9, 0.1, 0.1, 0.1, 0.1])
    outcome = play_game(SIX_PICTURES, "classic", [2], 2 / 3, script)
    assert (outcome.winner, outcome.turns) == (2, 11)
    assert outcome.landings == [1, 2, 3, 4, 5, 6, *[0, 6] * 5]


def test_players_take_turns_and_block_each_other():
    board = wood({"color": "red"}, {"color": "red", "special": "pole"}, bag={"red": 1})
    assert play_game(board, "classic", [3, 1], 1, Script(["red", "red"], [])) == (1, 2, [1, 2], 0, True)


def test_the_figures_match_a_game_that_can_be_worked_out_by_hand():
    """Each draw wins half the time, so of two players the first wins two games in three."""
    board = wood({"color": "red", "special": "pole"}, bag={"red": 1, "blue": 1})
    tally = tally_games(board, games=6_000, players=2, seed=1)
    assert tally.by_position == pytest.approx({"first": 2 / 3, "second": 1 / 3}, abs=0.02)
    assert percentile(tally.lengths, 0.95) == 5
    assert tally.landings == {1: 6_000}


def test_a_character_with_an_unfair_shortcut_shows():
    shortcut = {"color": "red", "special": "advance", "to_color": "blue", "only": ["piglet"]}
    board = wood(
        shortcut, {"color": "red"}, {"color": "red"}, {"color": "blue", "special": "pole"}, bag={"red": 3, "blue": 1}
    )
    shares = tally_games(board, games=1_200, players=2, seed=1).by_piece
    assert shares["piglet"] > 0.3 > shares["rabbit"]


def test_the_median_is_a_length_that_half_the_games_reach():
    assert [percentile([90, 10, 20, 30, 20], share) for share in (0.2, 0.5, 0.8, 0.95)] == [10, 20, 30, 90]


def test_a_game_that_will_not_end_is_refused():
    with pytest.raises(BadInput, match="no winner after 10,000 turns"):
        play_game(
            wood({"color": "red", "special": "pole"}, bag={"red": 1, "blue": 1}),
            "classic",
            [0],
            1,
            Script(["blue"] * 10_000, []),
        )


def test_the_heat_map_gives_each_spaces_landings_and_the_name_stays_text():
    board = scattered_board("cinderella", name=AWKWARD_WORDS)
    tally = tally_games(board, games=20, players=2, seed=1)
    plot = ElementTree.fromstring(plot_svg(tally))
    texts = [element.text for element in plot.iter("{http://www.w3.org/2000/svg}text")]
    assert texts[:16] == [f"{tally.landings[space] / 20:.2f}" for space in range(1, 17)]
    assert f"{AWKWARD_WORDS}: 20 simulated games, 2 players" in texts


@pytest.mark.parametrize(("games", "players"), [(1, 1), (48, 4)])
def test_the_command_reports_and_plots_the_same_for_the_same_seed(tmp_path, monkeypatch, games, players):
    monkeypatch.chdir(tmp_path)
    arguments = ["balance", "pooh", f"--games={games}", f"--players={players}"]
    first, second = (CliRunner().invoke(main, arguments, catch_exceptions=False) for _ in range(2))
    assert first.exit_code == 0
    assert first.output == second.output
    assert all(word in first.output for word in ("median", "first", "piglet", "pooh-balance.svg"))
    assert ElementTree.parse(tmp_path / "pooh-balance.svg").getroot().tag.endswith("svg")
