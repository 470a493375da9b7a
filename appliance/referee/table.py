"""The pure core: raw readings, requests and time in; updates out.

It must stay true that the updates depend on nothing but the lines fed in. Timers run at their own exact times however
seldom `advance` is called, and each change of game starts afresh from an `Opening`, so a kept trace replays exactly.
"""

from collections.abc import Iterable
from math import ceil, inf

from msgspec.structs import replace

from appliance.games.catalog import stored_board
from appliance.referee import events, snapshot, turns
from appliance.referee.buttons import PushButton
from appliance.referee.debounce import Debouncer
from appliance.referee.events import Event
from appliance.referee.faults import Fault, SensorFaults
from appliance.referee.following.costs import COSTS, Costs
from appliance.referee.game import Game
from appliance.referee.inputs import Asked, Button, ButtonReading, CellReading, Opening, SetHouseRules, Tap, TraceLine
from appliance.referee.session import Session
from appliance.referee.slipper_only import SlipperOnly
from appliance.referee.state import Scene, State
from appliance.referee.update import Update

NEW_GAME_HOLD_S = 2.0
ADDRESS_HOLD_S = 5.0
UNPRESSED_WISH_S = 1.5


class Table:
    _session: Session
    _debouncer: Debouncer
    _timers_due: float
    _asked_at: float
    _shown: object

    def __init__(self, opening: Opening, costs: Costs = COSTS) -> None:
        self.scene = Scene()
        self._costs = costs
        self._updates: list[Update] = []
        self._trace: list[TraceLine] = []
        self._faults = SensorFaults()
        self._open(opening)

    @property
    def next_deadline(self) -> float | None:
        deadline = min(self._timers_due, self._debouncer.next_deadline)
        return deadline if deadline < inf else None

    @property
    def suspects(self) -> dict[int, Fault]:
        return self._faults.current(self._now, self._session.referee, self._debouncer)

    @property
    def jammed_buttons(self) -> tuple[Button, ...]:
        return tuple(name for name, button in self._buttons.items() if button.is_jammed(self._now))

    def touches(self, t: float) -> dict[int, bool]:
        """By cell, the landings and lifts that `advance(t)` is about to judge. It changes nothing, and is quick."""
        ignored = self._session.rules.ignored_cells
        return {cell: on for cell, on in self._debouncer.settled(t).items() if cell not in ignored}

    def take_updates(self) -> list[Update]:
        updates, self._updates = self._updates, []
        return updates

    def take_trace(self) -> list[TraceLine]:
        trace, self._trace = self._trace, []
        return trace

    def advance(self, t: float) -> None:
        while (deadline := self.next_deadline) is not None and deadline <= t:
            self._now = deadline
            if self._sense(self._debouncer.changes(deadline)) or self._timers_due <= deadline:
                self._run_timers()
        self._now = max(self._now, t)

    def feed(self, line: TraceLine) -> None:
        """Raises Refused for a request that cannot be granted, which then has changed nothing."""
        self.advance(line.t)
        match line:
            case Opening():
                # A kept trace repeats the opening that the table has just made for itself.
                if line != self._opening:
                    self._open(line)
            case CellReading():
                self._trace.append(line)
                if line.on != (line.cell in self._debouncer.raw):
                    self._let_go_of_dice()
                    self._leave_the_screen()
                self._debouncer.read(self._now, line.cell, line.on)
            case Tap():
                self._trace.append(line)
                self._read_tap(line)
                self._run_timers()
            case ButtonReading():
                self._trace.append(line)
                self._read_button(line)
                self._run_timers()
            case Asked():
                self._session.grant(line.request, self._now)
                self._trace.append(line)
                self._asked_at = self._asked_at if isinstance(line.request, SetHouseRules) else self._now
                self._run_timers()

    def _open(self, opening: Opening, said: list[Event] | None = None) -> None:
        self._boards = [stored_board(source) for source in opening.boards]
        self._opening = opening
        self._trace.append(opening)
        self._now = self._asked_at = opening.t
        self._debouncer = Debouncer(opening.occupied, opening.t)
        self._buttons: dict[Button, PushButton] = {
            "dice": PushButton(NEW_GAME_HOLD_S),
            "slipper": PushButton(ADDRESS_HOLD_S),
        }
        self._session = Session(opening, self._boards, self._costs, self._emit)
        self._slipper_only = SlipperOnly(self._boards[0], opening.seed) if opening.slipper_only else None
        self._wish_at = inf
        self._held_dice: ButtonReading | None = None
        self._revision = opening.revision
        self._shown = None
        self._last_state: State | None = None
        self._last_saved: tuple[Game | None, Game | None] = (None, None)
        game = self._session.referee.game
        resumes = game.turns and not game.put_away and not game.position.finished
        self._emit(said or ([events.Resumed()] if resumes else []))
        self._run_timers()

    def _run_timers(self) -> None:
        """Run all that is due, and note the next deadline. A timer that just acted asks for the next millisecond."""
        now, session, buttons = self._now, self._session, self._buttons.values()
        if self._buttons["slipper"].take_hold(now):
            self._emit([events.SlipperHeld()])
        if dice_held := self._buttons["dice"].take_hold(now):
            self._held_dice = None
        if session.on_screen and not self._debouncer.raw == self._debouncer.occupied == session.occupied:
            self._debouncer = Debouncer(session.occupied, now)
        still_since = self._debouncer.still_since
        active_at = max(still_since, self._asked_at, *(button.meant_at for button in buttons))
        due = session.run_timers(now, still_since, active_at, dice_held=dice_held)
        due = min(due, self._wish_unpressed(), *(button.hold_at for button in buttons))
        # Whole milliseconds, so that a trace's rounded times replay exactly.
        self._timers_due = max(ceil(due * 1000), round(now * 1000) + 1) / 1000 if due < inf else inf
        if session.successor:
            self._change_game(*session.successor)
        else:
            self._emit([])

    def _wish_unpressed(self) -> float:
        """On a base with no Slipper button, each wish makes itself after a moment. Returns when."""
        referee, now = self._session.referee, self._now
        is_owed = "slipper" in self._opening.absent and not self._session.phases.is_stopped
        if not (is_owed and referee.game.position.slipper_seat in turns.seats_of(referee.game.position)):
            self._wish_at = inf
        elif now >= self._wish_at:
            self._session.press(ButtonReading(now, "slipper"), now)
            self._wish_at = inf
            return now
        else:
            self._wish_at = min(self._wish_at, now + UNPRESSED_WISH_S)
        return self._wish_at

    def _change_game(self, opening: Opening, said: list[Event]) -> None:
        raw = self._debouncer.raw
        self._open(replace(opening, t=self._now, revision=self._revision), said)
        for cell in () if opening.on_screen else sorted(raw.symmetric_difference(opening.occupied)):
            self.feed(CellReading(self._now, cell, cell in raw))

    def _sense(self, changes: list[tuple[int, bool]]) -> bool:
        for cell, on in changes:
            self._faults.cell_changed(cell)
            self._session.sense(self._now, cell, on=on)
        return bool(changes)

    def _read_button(self, line: ButtonReading) -> None:
        touched_at = self._now if self._slipper_only else self._debouncer.still_since
        is_new = self._buttons[line.button].read(self._now, line.down, touched_at)
        if line.button == "slipper" or not line.down:
            self._let_go_of_dice()
        if not is_new:
            return
        # A piece that landed an instant before the press belongs with it.
        self._sense(self._debouncer.changes(self._now, hurry=True))
        self._session.wake()
        if self._slipper_only and not self._session.phases.is_stopped:
            self._emit([self._slipper_only.press(line, self._session.rules.magic_chance)])
        elif line.button == "dice" and line.down and not self._session.referee.game.turns:
            self._held_dice = line
        elif not self._session.successor:
            self._session.press(line, self._now)

    def _leave_the_screen(self) -> None:
        if self._session.on_screen:
            self._session.on_screen = False
            self._emit([])

    def _let_go_of_dice(self) -> None:
        """Act on a delayed press of Dice. In the lobby it waits for the release, as a hold changes the way to play."""
        line, self._held_dice = self._held_dice, None
        if line:
            self._session.press(line, self._now)
            self._run_timers()

    def _read_tap(self, line: Tap) -> None:
        """A button that play waits for answers at once. Any other answers once to a run of taps."""
        self._asked_at = self._now
        if line.tap in ("dice", "slipper"):
            is_new = self._buttons[line.tap].read(self._now, None, self._now)
            if not (is_new or self._session.referee.is_waiting_for(line.tap)):
                return
        elif line.tap == "move":
            self._buttons["dice"] = PushButton(NEW_GAME_HOLD_S)
        self._session.tap(line, self._now)

    def _emit(self, some: Iterable[Event]) -> None:
        said, session = tuple(some), self._session
        if not said and snapshot.what_is_shown(session) == self._shown:
            return
        self._shown = snapshot.what_is_shown(session)
        self._faults.note(said, session.sensed, session.referee.game.board.layout.start)
        state = snapshot.state_of(session)
        is_revised = self._last_state is None or not snapshot.same_revision(state, self._last_state)
        self._revision += is_revised
        state = replace(state, revision=self._revision)
        starts = tuple(board.layout.start for board in self._boards)
        first = self._opening
        base = Scene(state, starts=starts, slipper_only=first.slipper_only, grid=first.grid, absent=first.absent)
        scene = snapshot.scene_of(session, base)
        game = session.referee.game
        saved = (game if game.position.players else None, session.shelved)
        needs_saving = is_revised or saved != self._last_saved
        if said or needs_saving or scene != self.scene:
            self._updates.append(Update(self._now, scene, said, state != self._last_state, needs_saving, *saved))
        self.scene, self._last_state, self._last_saved = scene, state, saved
