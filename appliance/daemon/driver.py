"""Steps the engine for the loop, and hands each result to its output: the strip, the speaker, or storage."""

from collections.abc import Sequence
from functools import lru_cache
from time import perf_counter

from msgspec.structs import replace

from appliance.daemon.boundary import FaultBoundary
from appliance.daemon.clocks import GameClock
from appliance.daemon.link import MqttLink
from appliance.daemon.sound import SoundOutput
from appliance.engine import Engine, Input, Part, Step
from appliance.hardware.devices import Devices
from appliance.mqtt.messages import SimLeds
from appliance.referee.inputs import Asked, GameRequest
from appliance.referee.state import Scene
from appliance.show.light.frame import Frame

_hex = lru_cache(512)("{:06x}".format)


class EngineDriver:
    def __init__(
        self, engine: Engine, devices: Devices, sound: SoundOutput, clock: GameClock, mirror: MqttLink | None
    ) -> None:
        """With a `mirror`, frames are also published there, for a page to show."""
        self.engine, self.clock = engine, clock
        self.boundaries: dict[Part, FaultBoundary] = {
            "referee": FaultBoundary("referee"),
            "lights": FaultBoundary("light show"),
            "view": FaultBoundary("view"),
            "sound": sound.boundary,
        }
        self.steps: list[Step] = []
        """Those since the last `take_steps` that have something to save or publish."""
        self.shown: Frame | None = None
        self._devices, self._sound, self._mirror = devices, sound, mirror

    @property
    def scene(self) -> Scene:
        return self.engine.table.scene

    def step(self, inputs: Sequence[Input], t: float | None = None) -> Step:
        now_s, began_s = self.clock.now_s, perf_counter()
        self.engine.director = self._sound.director(now_s)
        step = self.engine.step(inputs, self.clock.t if t is None else t, now_s)
        if inputs or step.updates:
            self._devices.timings.note("engine step", began_s)
        self.show(step.frame, now_s)
        self._sound.play(step.sounds)
        for part, error in step.faults:
            self.boundaries[part].note(error)
        if step.updates or step.trace or step.view or step.memory or step.practiced:
            self.steps.append(step)
        return step

    def ask(self, request: GameRequest) -> None:
        """Put a request to the game. Raises Refused."""
        if refusal := self.step([Asked(self.clock.t, request)]).refusal:
            raise refusal

    def repaint(self, now_s: float) -> None:
        """Show the next frame, in a pass with no input and no timer."""
        began_s = perf_counter()
        if frame := self.engine.paint(now_s):
            self._devices.timings.note("frame painted", began_s)
            self.show(frame, now_s)

    def show(self, frame: Frame | None, now_s: float) -> None:
        if frame is not None and frame is not self.shown:
            self.shown = frame
            self._devices.show(now_s, frame.cells, frame.slipper)
            if link := self._mirror:
                link.publish(link.topics.sim_leds, SimLeds(*(tuple(map(_hex, part)) for part in frame)), qos=0)

    def take_steps(self, *, simulated: bool) -> list[Step]:
        steps, self.steps = self.steps, []
        for step in steps if simulated else ():
            step.updates, step.practiced = [replace(update, simulated=True) for update in step.updates], []
        return steps
