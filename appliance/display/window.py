"""Opens the screen and keeps it up to date. It draws only while something moves."""

import json
import os
import time
from contextlib import closing, suppress
from threading import Event, Lock

import pygame

from appliance.display.model import DisplayModel
from appliance.display.screen import Screen
from appliance.errors import Failure
from appliance.locales.files import ENGLISH
from appliance.locales.messages import Messages
from appliance.mqtt.connection import Connection, Message
from appliance.mqtt.topics import Topics
from appliance.settings.mqtt import MqttSettings

FRAME_S = 1 / 30
IDLE_S = 0.2
"""How often the keyboard is looked at while nothing moves. SDL's own wait polls every millisecond."""
_TOPICS = ("status", "settings", "layout", "family", "state", "view", "event")
_ANSWERS = ("response/family", "response/get_picture")


def run_display(settings: MqttSettings, window_size: tuple[int, int] | None, language: str = ENGLISH) -> None:
    """Full screen, unless there is a `window_size`. Returns on Esc, Q, Ctrl-C or SIGTERM."""
    topics, model, model_lock, stale = Topics(settings.id), DisplayModel(Messages(language)), Lock(), Event()

    def on_message(message: Message) -> None:
        name = topics.name_of(message.topic)
        if not (message.retained and name in ("event", "family")):
            with model_lock:
                model.receive(name, message.payload, time.monotonic())
            stale.set()
        if name == "status":  # the names are not retained, and either side may have missed a change
            connection.publish(topics.request("family"), b"{}")
        for picture in model.missing_pictures if name in ("layout", "status") else ():
            connection.publish(topics.request("get_picture"), json.dumps({"name": picture}).encode())

    def on_change(connected: bool) -> None:
        with model_lock:
            model.set_connected(connected)
        stale.set()

    surface = _open_window(window_size)
    connection = Connection(settings, [topics.prefix + name for name in _TOPICS + _ANSWERS], on_message, on_change)
    with closing(connection), suppress(KeyboardInterrupt):
        connection.start()
        _keep_drawing(Screen(surface), model, model_lock, stale)
    pygame.display.quit()


def _keep_drawing(screen: Screen, model: DisplayModel, model_lock: Lock, stale: Event) -> None:
    stale.set()
    while True:
        for event in pygame.event.get():
            key = event.key if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or key in (pygame.K_ESCAPE, pygame.K_q):
                return
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED) and (new := pygame.display.get_surface()):
                screen = Screen(new)
                stale.set()
        if stale.wait(IDLE_S):
            with model_lock:
                stale.clear()
                if screen.draw(model, began_s := time.monotonic()):
                    stale.set()
            pygame.display.flip()
            time.sleep(max(0.001, began_s + FRAME_S - time.monotonic()))  # even a slow frame lets the messages in


def _open_window(window_size: tuple[int, int] | None) -> pygame.Surface:
    try:
        pygame.display.init()
        # With nothing better, SDL quietly draws into memory. That is only right if it was asked to.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("none was found")
        pygame.font.init()
        pygame.display.set_caption("Slipperboard")
        surface = pygame.display.set_mode(window_size or (0, 0), 0 if window_size else pygame.FULLSCREEN)
        pygame.mouse.set_visible(bool(window_size))
    except pygame.error as error:
        advice = "Plug one in, or run this on a computer that has one, with --broker mqtt://THE-BOARD:1883."
        raise Failure(f"there is no screen to draw on ({error}). {advice}") from None
    return surface
