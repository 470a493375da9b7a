"""Updates in, the view out."""

from msgspec.structs import replace

from appliance.discovery.explorer import Exploring
from appliance.referee import events
from appliance.referee.inputs import HouseRules
from appliance.referee.position import Position
from appliance.referee.state import Scene
from appliance.referee.update import Update
from appliance.show.reasons import pending_hop
from appliance.show.seats import friend_seat
from appliance.show.sound.tale import Fork
from appliance.show.timing import hop_s
from appliance.view.cast import Cast
from appliance.view.feed import lines_of
from appliance.view.model import Line, Lit, Picture, Piece, Story, Text, Touch, View
from appliance.view.now import what_now
from appliance.view.steps import last_lines, pieces_of
from appliance.view.story import dusk_of, story_after

FEED_LINES = 6
_CHOICES = {"lobby": ("players", "way", "game"), "playing": (), "won": ("game",)}


class Viewer:
    """The feed tells only of the game on the table. When that changes, it starts again from what is saved."""

    def __init__(self) -> None:
        self._update = Update(0.0, Scene())
        self._feed: tuple[Line, ...] = ()
        self._hop: events.Special | None = None
        self._story: Story | None = None
        self._moved: events.Moved | None = None
        self._asides: object = None
        self._view: View | None = None

    def follow(
        self, updates: list[Update], rules: HouseRules, exploring: Exploring | None = None, fork: Fork | None = None
    ) -> View | None:
        """Return the view after these updates, or None if it has not changed."""
        if not updates and self._asides == (rules, exploring, fork):
            return None
        for update in updates:
            self.react(update)
        before, view = self._view, self._of_the_game(rules)
        if exploring:
            view = _while_exploring(view, exploring)
        elif fork:  # the turn's own words and touches stay, since she may play on
            caption = Cast(self._update.scene.layout).about("fork", fork.seat)
            view = replace(view, fork=fork.places, picture=Picture(caption, fork.places, fork.seat))
        self._view, self._asides = view, (rules, exploring, fork)
        return None if view == before else view

    def react(self, update: Update) -> None:
        scene, before = update.scene, self._update.scene.state
        self._update, self._hop = update, pending_hop(self._hop, update)
        state, cast = scene.state, Cast(scene.layout, friend_seat(scene.state))
        self._story = story_after(self._story, update, cast)
        if state.revision != before.revision:
            moves = (event for event in update.events if isinstance(event, events.Moved) and scene.on_screen)
            self._moved = next(moves, None)
        if (state.game, state.game_id) == (before.game, before.game_id):
            lines = lines_of(update.events, state, cast)
            self._feed = (*reversed(list(lines)), *self._feed)[:FEED_LINES]
        else:
            self._feed = last_lines(update.saved, scene.layout, FEED_LINES) if update.saved and scene.layout else ()

    def _of_the_game(self, rules: HouseRules) -> View:
        scene, saved = self._update.scene, self._update.saved
        view = view_of(scene, rules, self._hop)
        if saved is None or scene.layout is None:
            return replace(view, feed=self._feed)
        awaited = scene.state.turn if scene.state.slipper is None else scene.state.slipper
        pieces = pieces_of(saved.position, scene.layout, scene.state.finish_at, awaited)
        paths = {self._moved.seat: self._moved.path} if self._moved else {}
        placed = (replace(piece, cell=scene.cells.get(piece.seat), path=paths.get(piece.seat, ())) for piece in pieces)
        pieces = tuple(_with_mendings(piece, saved.position, scene) for piece in placed)
        each_s = hop_s(len(self._moved.path)) if self._moved else 0.0
        return replace(view, pieces=pieces, feed=self._feed, story=self._story, hop_s=each_s)


def _while_exploring(view: View, exploring: Exploring) -> View:
    cast, message = Cast(exploring.layout), f"exploring-{exploring.quest or 'freely'}"
    cell = exploring.sought if exploring.quest else exploring.touched
    picture = Picture(Text(message), ("golden-light" if cell is None else cast.cell_picture(cell),))
    touches = () if exploring.quest else (Touch("slipper", "quest"),)
    words = {"headline": Text(message), "hint": Text("exploring.detail"), "coach": Text("exploring.detail")}
    shown = {"picture": picture, "badge": None, "lit": Lit(exploring.lit), "game": exploring.layout.game}
    return replace(view, **words, **shown, touches=touches, asleep=False, exploring=exploring.quest or "freely")


def _with_mendings(piece: Piece, position: Position, scene: Scene) -> Piece:
    """Add what a parent may change of the piece: nothing before the first move, or once it has finished."""
    places = {p.seat: p.at for p in position.players if p.seat not in (*position.finished, *position.helpers)}
    if scene.state.phase == "lobby" or piece.seat not in places:
        return piece
    if piece.seat in position.out:
        return replace(piece, mendings=("place_piece",))
    others = [seat for seat in places if seat not in (piece.seat, *position.out)]
    allowed = {"place_piece": True, "set_cards": scene.layout and scene.layout.cards, "remove_player": others}
    swaps = tuple(seat for seat in others if places[seat] != places[piece.seat])
    return replace(piece, mendings=tuple(name for name, is_so in allowed.items() if is_so), swaps_with=swaps)


def view_of(scene: Scene, rules: HouseRules, hop: events.Special | None) -> View:
    state, view = scene.state, what_now(scene, rules, hop)
    if state.guidance and not view.asked and (spare := state.guidance.from_cell) is not None:
        aside = Text("now-extra-piece.aside", {"place": Cast(scene.layout).cell_name(spare)})
        view = replace(view, aside=aside, touches=(*view.touches, Touch("cell", "lift", from_cell=spare)))
    wrong = (state.attention.missing, state.attention.stray) if state.attention else ((), ())
    finish = scene.layout.track[state.finish_at - 1].cell if scene.layout and state.finish_at else None
    lit = Lit(() if view.asked else scene.path, *wrong, finish)
    choices = () if state.paused or state.is_bedtime else ("game",) if state.put_away else _CHOICES[state.phase]
    return replace(view, game=state.game, lit=lit, asleep=scene.asleep, choices=choices, dusk=dusk_of(scene))
