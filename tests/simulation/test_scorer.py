import json
from collections import Counter

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from appliance.cli import main as slipperboard
from appliance.referee.state import PlayerState, Scene, State
from appliance.referee.update import Update
from tools.referee_score.__main__ import main
from tools.referee_score.figures import Figures
from tools.referee_score.judge import judge, landings_in
from tools.referee_score.scoring import score
from tools.referee_score.sets import SETS, Target, game_of


def published(truths, late_s=0.5):
    """The updates of a referee that publishes just these."""
    updates = [Update(0.0, Scene(), state_changed=True)]
    for truth in truths:
        players = tuple(PlayerState(p.seat, p.at, p.cards, p.transformed) for p in truth.players)
        updates.append(Update(truth.t + late_s, Scene(State(players=players, winner=truth.winner)), state_changed=True))
    return updates


@pytest.mark.parametrize("name", [name for name, each in SETS.items() if not each.listens])
def test_a_referee_that_knows_the_truth_gets_full_marks(name):
    games = [game_of(name, seed) for seed in range(2)]
    figures = sum((judge(game, published(game.truths, late_s=0.01)) for game in games), Figures())
    assert (figures.lost, figures.wrong_ending, figures.false_calls) == ([], [], 0)
    assert (figures.in_step, figures.caught_up) == (figures.landings, figures.slips)
    assert figures.wait_s(90) == pytest.approx(0.01)
    assert figures.misses(SETS[name].target) == []


def test_a_position_that_is_never_published_loses_the_game():
    game = game_of("tidy", 1)
    skipped = next(truth for truth in game.truths[3:] if truth.kind == "move")
    figures = judge(game, published([truth for truth in game.truths if truth is not skipped]), seed=1)
    assert (figures.lost, figures.wrong_ending, figures.false_calls) == ([1], [], 0)
    assert figures.in_step == figures.landings - 1


def test_a_call_that_goes_back_is_false():
    game = game_of("tidy", 1)
    first, second, *rest = game.truths
    again = [replace(first, t=second.t + 0.1), replace(second, t=second.t + 0.2)]
    figures = judge(game, published([first, second, *again, *rest]))
    assert (figures.lost, figures.false_calls) == ([], 1)


@pytest.mark.parametrize("wrong", [{"cards": ()}, {"at": 99}])
def test_the_right_winner_is_not_enough(wrong):
    game = game_of("tidy", 0)
    *earlier, last = game.truths
    players = tuple(player if player.seat == game.winner else replace(player, **wrong) for player in last.players)
    figures = judge(game, published([*earlier, replace(last, players=players)]), seed=7)
    assert (figures.lost, figures.wrong_ending, figures.wrong_winner) == ([7], [7], [])


@pytest.mark.parametrize(("landings_late", "caught_up"), [(3, 1), (4, 0)])
def test_a_slip_must_be_caught_up_within_three_landings(landings_late, caught_up):
    games = (game_of("slips", seed) for seed in range(100))
    game = next(game for game in games if [n < 9 for n, at in enumerate(landings_in(game)) if at.slip] == [True])
    landings = landings_in(game)
    n = next(n for n, landing in enumerate(landings) if landing.slip)
    figures = judge(game, published(landings[:n] + landings[n + landings_late :]))
    assert (figures.slips.total(), figures.caught_up.total()) == (1, caught_up)


def test_each_target_can_be_missed():
    figures = Figures(100, 100, 2, [1.0, 1.0], slips=Counter(a=10), caught_up=Counter(a=9), lost=[1], wrong_winner=[1])
    assert figures.misses(Target(0.99, 0.9, 0.99, 2.0, 1.0, 1.0)) == []
    assert len(figures.misses(Target(1.0, 0.91, 1.0, 1.9, 0.9, 0.9))) == len(Target._fields)


def test_two_jobs_give_the_figures_of_one():
    assert score("tidy", range(2), jobs=2) == score("tidy", range(2))


def test_the_exit_status_says_whether_the_target_was_met(monkeypatch):
    arguments = ["--games", "1", "--jobs", "1", "tidy"]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    monkeypatch.setitem(SETS, "tidy", SETS["tidy"]._replace(target=Target(wait_median_s=0.0)))
    run = CliRunner().invoke(main, arguments)
    assert run.exit_code == 1
    assert "MISSES the target: wait_median_s" in run.output


def test_a_game_can_be_read_side_by_side_and_exported_for_replay(tmp_path):
    run = CliRunner().invoke(main, ["--show", "1", "--jobs", "1", "--export", str(tmp_path), "tidy"])
    answers = json.loads((tmp_path / "tidy/game-1.expected.json").read_text())
    assert run.output.count(f"won by {answers['winner']}") == 2
    files = [str(tmp_path / "tidy/game-1.jsonl"), "--board", str(tmp_path / "tidy" / answers["board"])]
    printed = map(json.loads, CliRunner().invoke(slipperboard, ["replay", *files]).output.splitlines())
    last = [line["payload"] for line in printed if line["topic"] == "state"][-1]
    assert {str(player["seat"]): player["at"] for player in last["players"]} == answers["landings"][-1]["at"]
