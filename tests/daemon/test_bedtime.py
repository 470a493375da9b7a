"""Bedtime outlasts a restart, and ends in the morning."""

from datetime import UTC, datetime, timedelta

import pytest

from appliance.daemon.clocks import NIGHT_WITHOUT_A_CLOCK_S

EVENING = datetime(2027, 2, 10, 19, 30, tzinfo=UTC)


def bedtime_after_a_restart(rig, board_file, local_time):
    rig.catch_up()
    rig.stop()
    rig.local_time = local_time
    rig.start(board_file=board_file).wait(1.5)
    return rig.state["bedtime"]


@pytest.mark.parametrize("stage", ["last_game", "over"])
def test_it_lasts_until_morning(game, board_file, stage):
    game.local_time = EVENING
    game.request("bedtime")
    if stage == "over":
        cards = ["envelope", "pumpkin", "mice", "bruno", "cinderella"]
        game.request("set_cards", seat=0, cards=cards, transformed=cards)
        game.wait(20)
    assert bedtime_after_a_restart(game, board_file, EVENING + timedelta(hours=10)) == stage
    assert bedtime_after_a_restart(game, board_file, EVENING + timedelta(hours=11)) == "off"


def test_once_lifted_it_stays_lifted(rig, board_file):
    rig.request("bedtime")
    rig.request("bedtime", last_game=False)
    assert bedtime_after_a_restart(rig, board_file, EVENING) == "off"


def test_with_no_clock_it_lasts_a_night_of_running(rig, board_file):
    rig.request("bedtime")
    assert bedtime_after_a_restart(rig, board_file, None) == "last_game"
    rig.wait(NIGHT_WITHOUT_A_CLOCK_S)
    assert rig.state["bedtime"] == "off"
