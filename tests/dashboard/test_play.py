"""`slipperboard play`: the life of its processes."""

import signal
import socket

import psutil
import pytest

from tests.dashboard.server import play_in
from tests.support.daemon_process import run_command
from tests.support.waiting import PATIENCE_S, wait_until


def test_after_a_restart_the_pieces_stand_where_they_stood(tmp_path):
    with play_in(tmp_path, "--state-dir", tmp_path / "kept") as play:
        layout = play.wait_for("boards")[0]["layout"]
        blue, pink, landing = layout["start"][0], layout["start"][2], layout["track"][1]["cell"]
        with play.page() as page:
            for cell in (blue, pink):
                page.drive_pins(cell=cell, on=True)
            play.wait_for("state", lambda state: len(state["players"]) == 2)
            for cell, on in ((blue, False), (landing, True)):
                page.drive_pins(cell=cell, on=on)
            before = play.wait_for("state", lambda state: state["phase"] == "playing")
        play.stop()
        play.start()
        play.wait_for("sim/base", lambda base: set(base["occupied"]) == {pink, landing})
        assert play.wait_for("state")["players"] == before["players"]


def test_the_demo_begins_to_play_with_no_sound_card(tmp_path):
    with play_in(tmp_path, "--demo", env={"SDL_AUDIODRIVER": "no-such-driver"}) as demo:
        demo.wait_for("sim/base", lambda base: base["watching"])
        assert demo.ask("watch", speed=100)["status"] == "ok"
        demo.wait_for("state", lambda state: state["turns_taken"] > 3)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_every_process_ends_with_play(tmp_path, ending):
    with play_in(tmp_path, env={"TMPDIR": str(tmp_path)}) as play:
        family = psutil.Process(play.process.pid)
        wait_until(lambda: len(family.children(recursive=True)) >= 2, "the daemon and its sound process")
        children = family.children(recursive=True)
        play.process.send_signal(ending)
        status = play.process.wait(PATIENCE_S)

    wait_until(lambda: not any(map(is_alive, children)), "the children to end")
    assert "Traceback" not in play.log
    if ending != signal.SIGKILL:
        assert status == 0
        assert list(tmp_path.glob("slipperboard-*")) == []


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_taken_port_is_passed_over_only_loopback_is_used_and_a_folder_in_use_is_named(tmp_path):
    flags = ("--state-dir", tmp_path / "kept")
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        play_in(tmp_path, *flags, port=taken.getsockname()[1]) as play,
    ):
        assert f"Port {taken.getsockname()[1]} is taken" in play.log
        assert play.call("GET", "/").status == 200
        listening = [one for one in psutil.Process(play.process.pid).net_connections() if one.status == "LISTEN"]
        assert [one.laddr.ip for one in listening] == ["127.0.0.1", "127.0.0.1"]
        second = run_command("play", "--no-browser", "--port", 0, *flags)
        assert play.stop() == 0
    assert second.returncode == 1
    assert str(tmp_path / "kept") in second.stderr
    assert "Traceback" not in second.stderr
    assert "http://" not in second.stdout
