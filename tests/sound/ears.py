"""A child listening to the director, on a clock that jumps."""

from functools import cache

from msgspec.structs import replace

from appliance.files.boards import shipped_boards
from appliance.files.replay import replay
from appliance.referee.state import PlayerState, Scene, State
from appliance.referee.update import Update
from appliance.show.sound.director import Director
from appliance.sounds.cues import PlayCue, Stop
from tools.simulate import trace_of
from tools.story_score import CHILDREN

BLUE, YELLOW, PINK = 0, 1, 2


@cache
def board_of(game):
    return next(board for board in shipped_boards() if board.layout.game == game)


def scene_of(game="cinderella", seats=(BLUE, PINK), round=3, **state):
    players = tuple(PlayerState(seat, 0, (), ()) for seat in seats)
    playing = State(game=game, phase="playing", players=players)
    return Scene(replace(playing, **state), board_of(game).layout, round=round)


@cache
def simulated(game, way="classic", players=3, seed=0, children="counting", with_friend=False):
    """The updates of a whole game."""
    return tuple(replay(trace_of(board_of(game), seed, CHILDREN[children], players, way, with_friend=with_friend)))


class Ears:
    def __init__(self, catalog, scene=None, recorded_lengths_s=None):
        self.catalog = catalog
        self.director = Director(catalog, recorded_lengths_s)
        self.scene = scene or scene_of()
        self.now_s = 0.0
        self.commands = []

    def happens(self, *events):
        self.director.react(Update(self.now_s, self.scene, events))
        self._poll()
        return self

    def follows(self, updates):
        for update in updates:
            self.wait(update.t - self.now_s).director.react(update)
            self.scene = update.scene
            self._poll()
        return self

    def wait(self, seconds=60.0):
        end_s = self.now_s + seconds
        while (due_s := self.director.due_s) <= end_s:
            self.now_s = max(self.now_s, due_s)
            self._poll()
        self.now_s = end_s
        return self

    def cues(self, *channels):
        return [play.cue for _, play in self._plays if not channels or self._channel_of(play.cue) in channels]

    def times_s(self, cue):
        return [at_s for at_s, play in self._plays if play.cue == cue]

    @property
    def spoken(self):
        return self.cues("voice")

    @property
    def words(self):
        return [
            self.catalog[play.cue].variants[play.variant].words
            for _, play in self._plays
            if self._channel_of(play.cue) == "voice"
        ]

    @property
    def stopped(self):
        return [command.channel for _, command in self.commands if isinstance(command, Stop)]

    @property
    def _plays(self):
        return [(at_s, command) for at_s, command in self.commands if isinstance(command, PlayCue)]

    def _channel_of(self, cue):
        return "voice" if cue.startswith("child-") else self.catalog[cue].channel

    def _poll(self):
        self.commands += [(self.now_s, command) for command in self.director.poll(self.now_s)]
