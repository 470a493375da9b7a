"""The whole engine, with a hand to touch it and an ear to hear it."""

from functools import cache
from math import inf

from appliance.discovery.memory import Memory
from appliance.engine import Engine
from appliance.files.boards import shipped_boards
from appliance.files.replay import checked
from appliance.referee.inputs import ButtonReading, CellReading, Opening, Tap
from appliance.show.light.show import LightShow
from appliance.show.sound.director import Director
from appliance.sounds.catalog import load_catalog
from appliance.sounds.cues import PlayCue
from appliance.view.viewer import Viewer

BOARDS = {board.layout.game: board for board in reversed(shipped_boards())}
catalog = cache(load_catalog)


class Playroom:
    def __init__(self, board, seed=1, memory=None, **opening):
        self.board = BOARDS[board] if isinstance(board, str) else board
        self.layout, self.memory = self.board.layout, memory or Memory()
        self.t, self.view, self.held = 0.0, None, None
        self.events, self.played, self.trace, self.practiced, self.saved = [], [], [], [], None
        first = Opening(0.0, (self.board.source,), seed, **opening)
        parts = LightShow(grid=self.layout.grid), Director(catalog(), {"own-sound-moo": 1.0}), Viewer()
        self.engine = Engine(first, *parts, self.memory)
        self.feed()

    @property
    def state(self):
        return self.engine.table.scene.state

    @property
    def cues(self):
        return [play.cue for _, play in self.played]

    @property
    def lit(self):
        return {cell for cell, color in enumerate(self.engine.lights.frame(self.t).cells) if color}

    def transcript(self):
        variants = ((t, catalog()[play.cue].variants[play.variant]) for t, play in self.played if play.cue in catalog())
        return "\n".join(f"{t:5.1f} {variant.words}" for t, variant in variants if variant.words)

    def feed(self, *lines):
        step = checked(self.engine.step(lines, self.t))
        self.events += [event for update in step.updates for event in update.events]
        self.played += [(self.t, command) for command in step.sounds if isinstance(command, PlayCue)]
        self.trace += step.trace
        self.practiced += step.practiced
        self.view, self.memory = step.view or self.view, step.memory or self.memory
        self.saved = step.updates[-1].saved if step.updates else self.saved

    def wait(self, seconds):
        end = round(self.t + seconds, 3)
        while (due := min(self.engine.next_sound_s, self.engine.table.next_deadline or inf)) < end:
            self.t = max(self.t, due)
            self.feed()
        self.t = end
        self.feed()

    def put(self, cell, then_s=1.0):
        self.feed(CellReading(self.t, cell, True))
        self.wait(then_s)

    def lift(self, cell, then_s=0.6):
        self.feed(CellReading(self.t, cell, False))
        self.wait(then_s)

    def visit(self, cell, then_s=3.0):
        """Carry the one piece in her hand there."""
        if self.held is not None:
            self.lift(self.held)
        self.held = cell
        self.put(cell, then_s)

    def press(self, button, then_s=1.5, **result):
        self.feed(ButtonReading(self.t, button, **result))
        self.wait(then_s)

    def tap(self, kind, seat=None, then_s=1.0, **touched):
        self.feed(Tap(self.t, kind, seat, self.layout.game, **touched))
        self.wait(then_s)

    def space(self, number):
        return self.layout.track[number - 1].cell

    def seat(self, children):
        for cell in self.layout.start[:children]:
            self.put(cell)

    def take_turn(self, then_s=7.0):
        """Press Dice, go where it leads, and wish if she may."""
        self.press("dice", 2.5)
        scene = self.engine.table.scene
        seat, here = scene.movers[0], scene.cells[scene.movers[0]]
        if scene.path:
            self.lift(here)
            self.put(here := scene.path[-1], 2.0)
        if (there := self.engine.table.scene.cells.get(seat, here)) != here:
            self.lift(here)
            self.put(there, 2.0)
        if self.state.slipper is not None:
            self.press("slipper", 4.0)
        self.wait(then_s)

    def play_to_a_fork(self):
        for _ in range(60):
            self.take_turn(12.0)
            if self.view.fork:
                return self.view.fork
        raise AssertionError("No fork was asked")
