"""The starter's game through a real daemon process, on the settings that `install.sh --starter` put on a card."""

import pytest

from tests.support.daemon_process import DaemonProcess, run_command
from tests.support.waiting import wait_until


@pytest.mark.long
def test_simulated_children_play_it_to_a_winner(card, mosquitto, client, tmp_path):
    card.install("--starter")
    settings = tmp_path / "slipperboard.toml"  # away from the card's broker password
    settings.write_text(card.read("etc/slipperboard/slipperboard.toml"))
    with DaemonProcess(mosquitto.url, tmp_path / "state", "--config", settings) as daemon:
        client.wait_for("status", lambda status: status == "online")
        assert client.request("watch", on=True, speed=100)["status"] == "ok"
        wait_until(lambda: client.events("won"), "a winner", timeout_s=300)
        assert len(client.last("state")["players"]) == 2
        assert "Traceback" not in daemon.log
    watched = run_command("doctor", "--mock", "--watch", "--seconds", 1, "--config", settings).stdout
    assert "of 12 have gone on and off" in watched
    assert "on GPIO " in watched
