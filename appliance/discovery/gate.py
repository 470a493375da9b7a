"""Decides whether an input is for the game or for exploring.

It must stay true that the table is given nothing of what an explorer does, so that exploring cannot change a game,
and a kept trace replays the same with or without this part.
"""

from collections.abc import Callable, Container
from math import inf

from msgspec.structs import replace

from appliance.discovery.explorer import Explorer, Exploring
from appliance.discovery.memory import Memory
from appliance.discovery.sheet import Announcement, TalkingSheet
from appliance.discovery.wandering import Wandering, has_not_begun
from appliance.games.catalog import stored_board
from appliance.games.layout import Layout
from appliance.referee.buttons import ONE_PRESS_S
from appliance.referee.inputs import ButtonReading, CellReading, Opening, Tap, TraceLine
from appliance.referee.state import Scene
from appliance.referee.update import Update

RESTED_S = 0.2
"""A magnet that leaves sooner was only sliding past."""
STAYS_S = 6.0
"""An explorer whose piece stays this long on Start, or where her saved game has it, wants to play."""
FEW_VISITS = 2
"""After no more than these she was only setting up, and Start answers at once."""
IDLE_S = 120.0


class Gate:
    def __init__(self, opening: Opening, memory: Memory | None, opening_at: Callable[[float], Opening]) -> None:
        """With no `memory`, nobody can explore. `opening_at` returns the table as it stands."""
        self.explorer: Explorer | None = None
        self.exploring: Exploring | None = None
        """What the lights and the screens show, as of the last `shown`."""
        self.memory, self._stored = memory and replace(memory), memory
        self.cues: Container[str] = ()
        self.admitted = set(opening.occupied)
        """The magnets that the table knows of."""
        self._sensed, self._opening_at = set(opening.occupied), opening_at
        self._resting: dict[int, float] = {}
        """By cell, when a magnet that has just landed will have rested."""
        self._before = opening
        """The table as it was when the first of those landed."""
        self._wandering = Wandering()
        self._played: Layout | None = None
        self._on_screen = False
        self._leave_s = self._pressed_s = -inf

    @property
    def due_s(self) -> float:
        return min([inf, *self._resting.values(), *((self.explorer.due_s, self._leave_s) if self.explorer else ())])

    def admit(self, line: TraceLine, scene: Scene, now_s: float) -> list[TraceLine]:
        """Return the lines to give the table."""
        match line:
            case Opening():
                self.admitted, self._played = set(line.occupied), None
                self._sensed = self._sensed if self.explorer else set(line.occupied)
                return [line, *self.leave(line.t)]
            case CellReading():
                return self._sense(line, scene, now_s)
            case Tap(tap="screen", cell=int(cell)) if self.memory and self._explore_by_tap(line, cell, scene, now_s):
                return []
            case Tap(tap="slipper") if self.explorer and self._on_screen:
                self._press(self.explorer, now_s)
                return []
            case Tap():
                return [*self.leave(line.t), line]
            case ButtonReading(button=button, down=True | None) if self.explorer:
                if button == "dice" and self._may_play(scene):
                    return [*self.leave(line.t), line]
                self._press(self.explorer, now_s)
                # With no game to harm, the table may see the Slipper, whose hold speaks the address.
                return [line] if button == "slipper" and not scene.state.players else []
        return [line]

    def advance(self, scene: Scene, t: float, now_s: float) -> list[TraceLine]:
        """Run the timers, and return the lines to give the table."""
        lines: list[TraceLine] = []
        for cell in [cell for cell, due_s in self._resting.items() if due_s <= now_s]:
            del self._resting[cell]
            if not self.explorer and self._wandering.landed(cell, self._sheet_of(self._before), self._before):
                lines += self._set_out(replace(self._before, t=t, revision=scene.state.revision))
            if self.explorer and cell in self.explorer.sheet.things:
                self.explorer.touch(cell, now_s)
                may_play = self._may_play(scene) and not self.explorer.quest
                self._leave_s = now_s + (STAYS_S if may_play else IDLE_S)
        if self.explorer:
            self.explorer.advance(now_s)
            if now_s >= self._leave_s or _is_resting(scene):
                lines += self.leave(t)
        self._played = scene.layout or self._played
        return lines

    def leave(self, t: float) -> list[TraceLine]:
        """End the exploring, and return the readings that bring the table up to date."""
        if self.explorer:
            self._wandering = Wandering(has_explored=self.explorer.visits > FEW_VISITS)
        changed = sorted(self.admitted ^ self._sensed, key=self._sensed.__contains__)
        self.explorer, self._resting, self.admitted = None, {}, set(self._sensed)
        return [CellReading(t, cell, cell in self._sensed) for cell in changed]

    def shown(self, updates: list[Update]) -> list[Update]:
        """Return the updates as the children are to see them: an explorer hears nothing of the game."""
        self.exploring = self.explorer.shown if self.explorer else None
        return [replace(update, events=()) for update in updates] if self.explorer else updates

    def take_said(self) -> list[Announcement]:
        said: list[Announcement] = []
        if self.explorer:
            said, self.explorer.said = self.explorer.said, []
        return said

    def take_memory(self) -> Memory | None:
        """Return a copy of the memory, if it has changed since it was last stored."""
        if self.memory is None or self.memory == self._stored:
            return None
        self._stored = replace(self.memory)
        return self._stored

    def recall(self, memory: Memory) -> None:
        """Take up what is stored, after a restore or a deletion."""
        self.memory, self._stored = replace(memory), memory

    def _sense(self, line: CellReading, scene: Scene, now_s: float) -> list[TraceLine]:
        (self._sensed.add if line.on else self._sensed.discard)(line.cell)
        self._resting.pop(line.cell, None)
        if self.explorer and not self._on_screen:
            return self._explore_by_piece(line, self.explorer, scene, now_s)
        if scene.on_screen and line.on == (line.cell in scene.occupied):  # the mock's magnets follow the taps
            self.admitted = set(self._sensed)
            return [line]
        resting, lines = self._resting, self.leave(line.t) or [line]
        self._resting = resting
        if line.on and self.memory and not _is_resting(scene) and Wandering.is_possible(line.cell, scene, self._sensed):
            self._before = self._before if resting else self._opening_at(line.t)
            self._resting[line.cell] = now_s + RESTED_S
        elif line.on:
            self._resting = {}
            self._wandering.strays.clear()
        return lines

    def _explore_by_piece(self, line: CellReading, explorer: Explorer, scene: Scene, now_s: float) -> list[TraceLine]:
        if not line.on:
            self._leave_s = now_s + IDLE_S
        elif line.cell not in self._opening_at(line.t).rules.ignored_cells:
            self._resting[line.cell], in_place = now_s + RESTED_S, self._pieces_in_place(scene)
            is_setting_up = explorer.visits <= FEW_VISITS or len(in_place) > 1
            if is_setting_up and line.cell in in_place and not explorer.quest:
                return self.leave(line.t)
        return []

    def _explore_by_tap(self, tap: Tap, cell: int, scene: Scene, now_s: float) -> bool:
        """Answer a finger on the sheet, and return whether it was exploring. The page says which sheet it shows."""
        table = self._opening_at(tap.t)
        layouts = (stored_board(source).layout for source in table.boards)
        layout = scene.layout or next((each for each in layouts if each.game == tap.game), self._sheet_of(table))
        if _is_resting(scene) or not has_not_begun(scene) or cell not in layout.used_cells:
            return False
        explorer = self.explorer
        if not (explorer and self._on_screen and explorer.sheet.layout == layout):
            explorer = self._begin(layout, table, on_screen=True)
        explorer.touch(cell, now_s)
        self._leave_s = now_s + IDLE_S
        return True

    def _set_out(self, before: Opening) -> list[TraceLine]:
        """Begin exploring, and return the opening that clears the table. A game with a move in it is put away."""
        self._begin(self._sheet_of(before), before, on_screen=False)
        if (game := before.saved) is None:
            return []
        self.admitted = set()
        is_kept = game.put_away or (game.turns and not before.shelved)  # it must not push out a longer game
        return [replace(before, saved=replace(game, put_away=True) if is_kept else None, occupied=())]

    def _begin(self, layout: Layout, table: Opening, *, on_screen: bool) -> Explorer:
        assert self.memory
        taken, absent = ((), ()) if on_screen else (self._sensed, table.absent)
        self._on_screen = on_screen
        self.explorer = Explorer(TalkingSheet(layout, self.cues), self.memory, table.seed + int(table.t), taken, absent)
        return self.explorer

    def _press(self, explorer: Explorer, now_s: float) -> None:
        if now_s >= self._pressed_s + ONE_PRESS_S:
            explorer.press(now_s)
        self._pressed_s, self._leave_s = now_s, now_s + IDLE_S

    def _sheet_of(self, table: Opening) -> Layout:
        """Return the sheet that was last played or chosen. An opening has that first."""
        return self._played or stored_board(table.boards[0]).layout

    def _pieces_in_place(self, scene: Scene) -> set[int]:
        """Return the cells of the game that was put away, if all its pieces are back, or else those on a Start."""
        saved = set(scene.cells.values()) if scene.state.put_away and not scene.state.finished else set()
        return (saved if saved <= self._sensed else set()) or self._sensed & set[int]().union(*scene.starts)

    def _may_play(self, scene: Scene) -> bool:
        return self._on_screen or bool(self._pieces_in_place(scene))


def _is_resting(scene: Scene) -> bool:
    return scene.state.paused or scene.state.bedtime == "over" or scene.slipper_only
