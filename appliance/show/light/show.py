"""Updates in, frames out: the steady light of the scene, passing effects over it, and an answer to every touch."""

from collections.abc import Mapping
from itertools import chain
from math import inf

from appliance.discovery.explorer import Exploring
from appliance.games.layout import FULL_GRID, Grid
from appliance.referee import events
from appliance.referee.state import Scene
from appliance.referee.update import Update
from appliance.show import timing
from appliance.show.light.cues import GIFT_S, effects_for
from appliance.show.light.effects import Effect, blend, darkness, still
from appliance.show.light.frame import RING, Frame
from appliance.show.light.palette import GLASS
from appliance.show.light.safety import DEFAULT_BRIGHTNESS, MAX_BUDGET_MA, Limiter
from appliance.show.light.steady import exploring_light, is_in_play, route_light, steady_light
from appliance.show.reasons import pending_hop

FRAME_S = 0.035
"""Between two frames of a light that moves by itself. An update is shown at once."""
TOUCH_S = 0.25
MAX_EFFECTS = 24
_LAYERS = ("steady", "route", "passing", "call", "dark ring", "dark board", "absent", "touches")
"""From the bottom up. The `call` of a turn is dropped once she has answered it."""
_ENDS_EFFECTS = (events.Withdrawn, events.Undone, events.NewGame, events.Paused, events.FellAsleep, events.Dark)
_OF_ANOTHER_GAME = (events.WayChosen, events.TrackShown, events.GameChosen)
_HOLDS_BACK_S: dict[type, float] = {events.Magic: timing.MAGIC_S, events.Dark: timing.DARK_S / 2, events.Gift: GIFT_S}
"""What follows in the same update is the outcome, and waits this long."""


class LightShow:
    def __init__(
        self, brightness: float = DEFAULT_BRIGHTNESS, budget_ma: int = MAX_BUDGET_MA, grid: Grid = FULL_GRID
    ) -> None:
        self._limiter = Limiter(brightness, budget_ma, grid)
        self.set_brightness = self._limiter.set_brightness
        self._layers: dict[str, list[Effect]] = {name: [] for name in _LAYERS}
        self._scene = Scene(grid=grid)
        self._exploring: Exploring | None = None
        self._hop: events.Special | None = None
        self._steady_since_s = self._route_since_s = 0.0
        self.due_s = 0.0
        """When the next frame is due: never, while the board is asleep and dark."""

    def frame(self, now_s: float) -> Frame:
        """Return the frame for this moment, already limited. While nothing changes, it is the same object."""
        for layer in filter(None, self._layers.values()):
            layer[:] = [effect for effect in layer if now_s < effect.end_s]
        is_dark = self._scene.asleep and not any(self._layers[name] for name in ("steady", "passing", "touches"))
        self.due_s = inf if is_dark else now_s + FRAME_S
        return self._limiter.limit(now_s, blend(chain(*self._layers.values()), now_s))

    def touch(self, cells: Mapping[int, bool], now_s: float) -> None:
        """Answer each landing (True) or lift on its own cell."""
        for cell, has_landed in cells.items():
            answer = still([cell], GLASS, 0.9 if has_landed else 0.45, TOUCH_S)
            self._layers["touches"].append(answer._replace(start_s=now_s, hides=[cell]))
            self._layers["dark board"] = []

    def explore(self, exploring: Exploring | None, now_s: float) -> None:
        """Show this in place of the scene's steady light."""
        if exploring != self._exploring:
            self._exploring, self._steady_since_s, self.due_s = exploring, now_s, now_s
            self._layers |= {"passing": [], "call": [], "steady": self._steady_light()}

    def react(self, update: Update) -> None:
        before, scene, layers = self._scene, update.scene, self._layers
        self.touch({cell: cell in scene.occupied for cell in before.occupied ^ scene.occupied}, update.t)
        hop, has_rolled = pending_hop(self._hop, update), any(isinstance(e, events.Rolled) for e in update.events)
        if has_rolled or scene.path != before.path or hop != self._hop:
            self._route_since_s = update.t
        if _subject(before) != _subject(scene):
            self._steady_since_s = update.t
        if not is_in_play(scene) or _awaited(before) != _awaited(scene):
            layers["call"] = []
        self._scene, self._hop, self.due_s = scene, hop, update.t
        layers["steady"] = self._steady_light()
        layers["route"] = [effect.after(self._route_since_s) for effect in route_light(scene, hop) if is_in_play(scene)]
        layers["absent"] = [darkness(RING)] if "ring" in scene.absent else []
        layers["absent"] += [darkness(scene.grid.cells)] if scene.slipper_only else []
        start_s = update.t
        for event in update.events:
            if isinstance(event, events.TurnCalled):  # it waits for the last turn's show, but not for long
                busy_until_s = max([update.t, *(effect.end_s for effect in layers["passing"] + layers["dark board"])])
                call_s = update.t if event.reminder else min(busy_until_s, update.t + timing.MAGIC_S)
                layers["call"] = [effect.after(call_s) for effect in effects_for(event, scene)]
            else:
                self._start_effects(event, start_s)
            start_s += _HOLDS_BACK_S.get(type(event), 0)

    def _steady_light(self) -> list[Effect]:
        light = exploring_light(self._exploring) if self._exploring else steady_light(self._scene, bool(self._hop))
        return [effect.after(self._steady_since_s) for effect in light]

    def _start_effects(self, event: events.Event, now_s: float) -> None:
        scene, layers = self._scene, self._layers
        rolls_on_the_ring = isinstance(event, events.Rolled) and scene.slipper_only
        if rolls_on_the_ring or isinstance(event, _ENDS_EFFECTS + _OF_ANOTHER_GAME):
            layers["passing"] = []
        if isinstance(event, events.Dark):
            layers["dark ring"] = [darkness(RING, timing.DARK_S).after(now_s)]
            layers["dark board"] = [darkness(scene.grid.cells, timing.DARK_S / 2).after(now_s)]
        if isinstance(event, events.Rolled | events.Magic):
            layers["dark board"] = []
        if rolls_on_the_ring or isinstance(event, events.Magic):
            layers["dark ring"] = []
        layers["passing"] += [effect.after(now_s) for effect in effects_for(event, scene)]
        del layers["passing"][:-MAX_EFFECTS]


def _awaited(scene: Scene) -> object:
    """Return what a call of the turn is waiting on. The call is dropped when this changes."""
    return scene.path, [(seat, scene.cells.get(seat), scene.cells.get(seat) in scene.occupied) for seat in scene.movers]


def _subject(scene: Scene) -> object:
    """Return what the steady light is about. Its rhythm starts over when this changes, and not at a mere touch."""
    state = scene.state
    return scene.movers, state.slipper, state.guidance, state.question, state.paused, scene.asleep
