"""The one loop that drives the engine. Nothing on it waits for the disk, the network or the sound card."""

import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from appliance.daemon import actions
from appliance.daemon.boards import BoardChooser, Ranking
from appliance.daemon.clocks import GameClock, Morning, WallClock, system_time
from appliance.daemon.driver import EngineDriver
from appliance.daemon.health import health_of
from appliance.daemon.inbox import Inbox
from appliance.daemon.link import MqttLink
from appliance.daemon.mock_input import MockInput, MockLine
from appliance.daemon.notices import SystemNotices
from appliance.daemon.sound import SoundOutput
from appliance.daemon.storage_worker import StorageWorker
from appliance.daemon.track_learner import TrackLearner
from appliance.daemon.transactions import Transactions
from appliance.engine import Engine
from appliance.errors import BadInput, Refused
from appliance.files.boards import read_board
from appliance.hardware.devices import Scan, open_devices
from appliance.household.household import Household, first_seat
from appliance.household.shelf import Shelf
from appliance.mqtt.requests import Request, Response
from appliance.referee import inputs
from appliance.referee.events import Notice
from appliance.referee.inputs import ButtonReading, CellReading, HouseRules, Opening, TraceLine
from appliance.settings.cell_map import MAX_LEDS, RING_LEDS
from appliance.settings.file import Settings
from appliance.settings.wiring import Wiring
from appliance.show.light.show import LightShow
from appliance.sounds.names import name_cue
from appliance.storage.store import Store
from appliance.systemd import Notifier
from appliance.view.viewer import Viewer

POLL_S = 1 / 50
POLL_ASLEEP_S = 1 / 20
SHORTEST_WAIT_S = 0.0002
HEALTH_EVERY_S = 1.0
MOST_INPUTS_A_STEP = 20
SELF_TEST_SCANS = 20
BROKERS_HEAD_START_S = 0.5


class Setup(Struct, frozen=True):
    settings: Settings
    state_dir: Path
    mock: bool
    board_file: Path | None = None
    settings_problem: str | None = None
    on_screen: bool = False
    clock: Callable[[], float] = time.monotonic
    time_of_day: Callable[[], datetime | None] = system_time


class Daemon:
    """Call `run`, or `step` it yourself on a clock that jumps."""

    def __init__(self, setup: Setup, inbox: Inbox, closing: ExitStack) -> None:
        """Open every part. Raises BadInput for a bad board, and Failure for a folder in use or no Pi."""
        settings, state_dir, wiring = setup.settings, setup.state_dir, _wiring_for(setup)
        self.setup, self.inbox, self.version = setup, inbox, ""
        self.reporting = threading.Lock()
        self._followed: object = None
        self._next_poll_s = self._next_health_s = self._calm_until_s = 0.0
        self.local_time = WallClock(setup.time_of_day, setup.clock, state_dir)
        self.link = MqttLink(settings.mqtt, inbox, mock=setup.mock)
        self.devices = open_devices(wiring, mock=setup.mock, slipper_only=settings.slipper_only)
        closing.callback(self.devices.close)
        store = Store(state_dir, self.local_time)  # before the first scan, so that a second daemon touches no pin
        shelf = Shelf(state_dir / "boards", wiring, settings.games, setup.board_file)
        household = Household(store, settings.preferences, shelf)
        if not shelf.entries:
            raise BadInput(("" if setup.board_file else "no board fits this base. ") + " ".join(shelf.problems))
        scans = (self.devices.scan(setup.clock()) for _ in range(SELF_TEST_SCANS))  # noise can spoil a scan or two
        self.last_scan = next(filter(None, scans), Scan(frozenset(), frozenset()))
        self.game_clock = GameClock(setup.clock())
        self.local_time.zone = household.preferences.time_zone
        self._time_of_day = self.local_time()
        """Read once a second, which is enough for birthdays."""
        self.transactions = Transactions(store.receipts())
        self._morning = Morning(store.documents.bookmark.bedtime.since)
        self.storage = StorageWorker(household, self.link, seq=_resumed_counter(store.documents.bookmark.seq))
        self.sound = SoundOutput(settings.wired_sound, state_dir, self.link)
        ranking, has_lost_a_game = Ranking(shelf, None if settings.slipper_only else store), store.has_lost_a_game
        lights = LightShow(budget_ma=wiring.frame_budget_ma, grid=wiring.grid)
        engine = Engine(self._opening(store, ranking), lights, viewer=Viewer(), memory=store.documents.memory)
        store.hold_saved_games()
        mirror = self.link if setup.mock or not wiring.strip else None
        self.driver = EngineDriver(engine, self.devices, self.sound, self.game_clock, mirror)
        self.mock_input = MockInput(self.devices.bench, self.driver, self.link) if setup.mock else None
        self.boards, self.learner = BoardChooser(ranking, self.driver, self.link), TrackLearner(self.driver, self.link)
        self.notices = SystemNotices(settings.dashboard.port)
        self.notices.note_sensors("sensors" not in self.devices.diagnosis, setup.clock())
        if setup.settings_problem:
            self.notices.waiting.append(Notice("settings_broken"))
        if has_lost_a_game or engine.has_left_a_game:
            self.notices.waiting.append(Notice("save_damaged"))
        for part in (self.sound, self.link.connection, self.storage):
            closing.callback(part.close)

    def run(self, notifier: Notifier) -> None:
        clock = self.setup.clock
        self.step(clock())
        notifier.ready()
        self.start_workers()
        while not self.inbox.stop_asked:
            now_s, began_s = clock(), time.perf_counter()
            notifier.feed_watchdog(now_s)
            due_s = self.step(now_s)
            self.devices.timings.note("whole pass", began_s)
            self.inbox.wait(max(SHORTEST_WAIT_S, due_s - clock()))
        notifier.stopping()

    def start_workers(self) -> None:
        """Start the threads. Call it after the first step, which their imports would slow."""
        self.storage.thread.start()
        self.link.connection.start()
        threading.Thread(target=self._warm_up, name="warm-up", daemon=True).start()

    def step(self, now_s: float) -> float:
        """Make one pass, and return when the next is due."""
        if self._is_calm(now_s):
            self.driver.repaint(now_s)
            due_s = self._calm_until_s
        else:
            due_s = self._full_step(now_s)
        if self.mock_input:
            self.mock_input.publish(self.last_scan.cells)
        if now_s >= self._next_poll_s:
            poll_s = POLL_ASLEEP_S if self.driver.scene.asleep else POLL_S
            # Counted from when the poll was due, so that the time a step takes does not lower the rate.
            self._next_poll_s = max(self._next_poll_s + poll_s, now_s + poll_s / 2)
        return min(due_s, self._next_poll_s)

    def hand_to_storage(self, response: Response | None = None, receipt: str = "") -> None:
        """Say any notices, and queue the steps so far, with a response, to be saved and published."""
        if notices := self.notices.take(self.driver.steps, self.game_clock.now_s):
            self.driver.step(notices)
        has_come_online = self.devices.sensing and not self.storage.online
        self.storage.online |= has_come_online
        steps = self.driver.take_steps(simulated=bool(self.mock_input and self.mock_input.watched))
        if steps or response or has_come_online:
            self.storage.hand_over(steps, response, receipt)

    def _opening(self, store: Store, ranking: Ranking) -> Opening:
        bookmark, (saved, shelved) = store.documents.bookmark, store.saved_games()
        return Opening(
            t=0.0,
            boards=tuple(board.source for board in ranking.for_the_table(saved, shelved)),
            seed=random.getrandbits(48),
            rules=self._rules([player.seat for player in saved.position.players] if saved else []),
            revision=_resumed_counter(bookmark.revision),
            saved=saved,
            shelved=shelved,
            occupied=tuple(sorted(self.last_scan.cells)),
            bedtime=bookmark.bedtime.stage,
            slipper_only=self.setup.settings.slipper_only,
            absent=self.devices.wiring.absent,
            on_screen=self.setup.on_screen,
        )

    def _rules(self, joined: list[int]) -> HouseRules:
        chosen, first = self.storage.preferences, first_seat(self.storage.family, joined, self._time_of_day)
        dice_mode = chosen.dice_mode if self.devices.wiring.dice_button_gpio else "die_only"
        return HouseRules(chosen.magic_chance, dice_mode, chosen.ignored_cells, first, chosen.slips, chosen.way)

    def _warm_up(self) -> None:
        self.link.has_echoed.wait(BROKERS_HEAD_START_S)  # or these imports would hold up `online`
        self.version = version("slipperboard")
        self.link.announce(self.version)
        self.sound.open()

    def _is_calm(self, now_s: float) -> bool:
        """Whether no timer is due and nothing has changed, as at most polls. Then only the lights need a frame."""
        return (
            now_s < self._calm_until_s
            and self.inbox.is_empty
            and self._followed == (self.storage.preferences, self.storage.family)
            and self.devices.scan(now_s) is self.last_scan
        )

    def _full_step(self, now_s: float) -> float:
        """Feed the engine all that has changed, and return when the next timer is due."""
        self._follow_household()
        engine, mock_input, t = self.driver.engine, self.mock_input, self.game_clock.run_until(now_s)
        self.driver.show(engine.answer_touches(t, now_s), now_s)  # first, as all that follows takes time
        request = self._take_input()
        for moment_t, cause in mock_input.moments(t) if mock_input else [(t, None)]:
            before, self.last_scan = self.last_scan, self.devices.scan(now_s) or self.last_scan
            self._feed(list(_changes(before, self.last_scan, moment_t, cause)), moment_t)
        if request:
            actions.handle(self, request)
        if now_s >= self._next_health_s:
            self._once_a_second(now_s)
        self.hand_to_storage()
        deadlines_t = (engine.table.next_deadline, mock_input.next_deadline if mock_input else None)
        timers_s = [now_s + self.game_clock.seconds_until(due_t) for due_t in deadlines_t if due_t is not None]
        due_s = min([engine.next_sound_s, *timers_s])
        is_busy = self.learner.is_on or (mock_input and mock_input.is_busy)
        may_rest = self.storage.online and self.sound.has_begun and not is_busy
        self._calm_until_s = min(due_s, self._next_health_s) if may_rest else now_s
        return due_s

    def _follow_household(self) -> None:
        engine, preferences, family = self.driver.engine, self.storage.preferences, self.storage.family
        if memory := self.storage.recalled:
            self.storage.recalled = None
            engine.gate.recall(memory)
        if self._followed != (preferences, family):
            self._followed, self._next_health_s = (preferences, family), 0.0
            self._follow_the_time()
            if engine.lights:
                engine.lights.set_brightness(preferences.brightness / 100)
            seated = {
                family.at_table.index(child.id): child for child in family.children if child.id in family.at_table
            }
            self.sound.name_cues = {seat: name_cue(child.id) for seat, child in seated.items()}
            engine.help.levels = {seat: child.help_level for seat, child in seated.items()}

    def _follow_the_time(self) -> None:
        preferences = self.storage.preferences
        self.local_time.zone = preferences.time_zone
        self._time_of_day = self.local_time()
        self.sound.follow(preferences, is_quiet=self.local_time.is_quiet(preferences.quiet_hours))

    def _take_input(self) -> Request | None:
        """Take the inbox's inputs up to the first request, and return that, so that all act in the order sent."""
        for _ in range(MOST_INPUTS_A_STEP):
            item = self.inbox.take()
            if not (self.mock_input and isinstance(item, MockLine)):
                return item if isinstance(item, Request) else None
            self.mock_input.take_over(item)
        return None

    def _feed(self, lines: list[TraceLine], t: float) -> None:
        if self.learner.is_on:
            self.driver.step((), t)
            self.learner.take(lines, t)
            return
        rules = self._rules([player.seat for player in self.driver.scene.state.players if not player.light])
        if rules != self.driver.engine.rules:
            lines.insert(0, inputs.Asked(t, inputs.SetHouseRules(rules)))
        self.driver.step(lines, t)
        self.boards.step_on_dice(lines, t)
        self.boards.follow(t)

    def _once_a_second(self, now_s: float) -> None:
        self._next_health_s, state = now_s + HEALTH_EVERY_S, self.driver.scene.state
        self._follow_the_time()
        with suppress(Refused):  # the fault has been noted
            if self._morning.has_come(state.bedtime, self._time_of_day, now_s):
                self.driver.ask(inputs.SetBedtime(last_game=False))
            elif state.game_id in self.storage.household.store.erased_ids and state.bedtime != "over":
                self.driver.ask(inputs.StartNewGame())  # but not after the last game, as it would lift bedtime
        self.notices.note_sensors("sensors" not in self.devices.diagnosis, now_s)
        self.notices.switch_off_after_goodbye(now_s, is_speaking=self.sound.is_speaking(now_s))
        self.link.update(self.link.topics.health, health_of(self))


def _changes(before: Scan, after: Scan, t: float, cause: MockLine | None) -> Iterator[TraceLine]:
    """Yield what changed, lifts before landings. A mock press gives its roll or result, and a tap passes through."""
    if after is not before:
        yield from (CellReading(t, cell, on=False) for cell in sorted(before.cells - after.cells))
        yield from (CellReading(t, cell, on=True) for cell in sorted(after.cells - before.cells))
        for button in get_args(inputs.Button):
            if (down := button in after.buttons) != (button in before.buttons):
                press = cause if down and isinstance(cause, ButtonReading) and cause.button == button else None
                yield replace(press or ButtonReading(t, button), t=t, down=down)
    if isinstance(cause, inputs.Tap):
        yield replace(cause, t=t)


def _wiring_for(setup: Setup) -> Wiring:
    """Return the settings' wiring. A mock base takes the size of the board that was named."""
    wiring = setup.settings.wiring
    grid = read_board(setup.board_file).layout.grid if setup.board_file else wiring.grid
    return (
        Wiring(*grid, strip=len(grid.cells) <= MAX_LEDS - RING_LEDS) if setup.mock and grid != wiring.grid else wiring
    )


def _resumed_counter(counter: int) -> int:
    """Return where a counter goes on from. It is never below the clock, in case the disk lost its last value."""
    return max(counter, int(time.time() * 1000))
