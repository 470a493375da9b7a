"""The real command, against a real Mosquitto and a real daemon."""

import os
import signal
import subprocess
import sys
import threading

import pygame
import pytest
from click.testing import CliRunner

from appliance.cli import main
from appliance.display import window
from appliance.errors import Failure
from appliance.settings.mqtt import MqttSettings
from tests.display.screens import LAYOUTS
from tests.support.waiting import wait_until

COMMAND = (sys.executable, "-m", "appliance", "display")
NO_SCREEN = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "DISPLAY", "WAYLAND"))}


class Drawn(list):
    """The captions of the frames that a running display has drawn."""

    def wait_for(self, caption):
        wait_until(lambda: self[-1:] == [(caption, False)], f"a still screen that says {caption!r}")


def watch_display(monkeypatch, broker_url, story):
    """Runs the display on this thread, as SDL wants, and the story beside it."""
    drawn, failures, draw = Drawn(), [], window.Screen.draw

    def noted_draw(screen, model, now_s):
        moving = draw(screen, model, now_s)
        drawn.append((model.caption(now_s), moving))
        return moving

    def run_story():
        try:
            story(drawn)
        except BaseException as failure:
            failures.append(failure)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(window.Screen, "draw", noted_draw)
    runner = threading.Thread(target=run_story)
    runner.start()
    window.run_display(MqttSettings(broker_url, "test"), (800, 480))
    runner.join()
    if failures:
        raise failures[0]


def test_it_joins_a_game_follows_it_idles_and_sees_the_board_go(monkeypatch, mosquitto, client, daemon):
    layout = LAYOUTS["pooh"]
    for seat in (0, 1):
        client.put(layout.start[seat])
        client.wait_for_event("joined", seat=seat)

    def story(drawn):
        drawn.wait_for("Who goes first?")
        client.press("dice", disc="red")
        wait_until(lambda: "Go to red!" in dict(drawn))
        assert client.request("pause")["status"] == "ok"
        drawn.wait_for("Paused")
        frames, waits, get = len(drawn), [], pygame.event.get
        monkeypatch.setattr(pygame.event, "get", lambda: waits.append(1) or get())
        wait_until(lambda: len(waits) >= 5)
        assert len(drawn) <= frames + 2  # the `paused` event, and perhaps `health`
        daemon.process.kill()
        drawn.wait_for("The board is offline")
        mosquitto.stop()
        drawn.wait_for("Looking for the board")

    watch_display(monkeypatch, mosquitto.url, story)


def test_sigterm_ends_it_cleanly(mosquitto):
    mosquitto.stop()
    command = [*COMMAND, "--broker", mosquitto.url]
    with subprocess.Popen(command, env=NO_SCREEN | {"SDL_VIDEODRIVER": "dummy"}, stderr=subprocess.PIPE) as display:
        try:
            assert b"No connection to the broker" in display.stderr.readline()
            display.send_signal(signal.SIGTERM)
            assert display.wait(60) == 0
        finally:
            display.kill()


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [((), 1, "no screen to draw on"), (("--window", "big"), 2, "such as 800x480"), (("--id", "a/b"), 2, '"id"')],
)
def test_what_cannot_work_is_explained(mosquitto, flags, status, words):
    pygame.display.quit()
    command = ["display", "--broker", mosquitto.url, *flags]
    ended = CliRunner().invoke(main, command, env={"SDL_VIDEODRIVER": "none"}, catch_exceptions=False)
    assert (ended.exit_code, words in ended.stderr) == (status, True)


def test_a_screen_that_is_only_memory_is_refused_unless_it_was_asked_for(monkeypatch, mosquitto):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(Failure, match="no screen to draw on"):
        window.run_display(MqttSettings(mosquitto.url, "test"), None)
    pygame.display.quit()


def test_a_display_that_comes_late_gets_the_names(monkeypatch, mosquitto, client, daemon):
    client.request("seat_child", seat=1, child=client.request("save_child", name="Adalind")["child"])
    client.put(LAYOUTS["pooh"].start[1])
    client.wait_for("state", lambda state: state["players"])
    client.lift(LAYOUTS["pooh"].start[1])
    client.put(LAYOUTS["pooh"].track[0].cell)
    watch_display(monkeypatch, mosquitto.url, lambda drawn: wait_until(lambda: "Adalind" in str(drawn)))
