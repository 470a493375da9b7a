"""The picture book's page for what has just happened, and the sky that shows how much time is gone."""

from collections.abc import Iterator

from appliance.book.designs import Fact, figures_of, true_designs
from appliance.referee import events
from appliance.referee.state import Scene
from appliance.referee.update import Update
from appliance.referee.way_definitions import WAYS
from appliance.view.cast import Cast
from appliance.view.model import Dusk, Story

_MARKS = {"halfway": 0.45, "nearly-there": 0.85}
"""The pages for getting so far along a race."""
_TURNS_THE_PAGE = (events.Rolled, events.NewGame, events.Undone, events.Withdrawn, events.Paused, events.Bedtime)


def story_after(story: Story | None, update: Update, cast: Cast) -> Story | None:
    """Return the page of the update's last happening that has one, or else `story`, until the next roll."""
    state, layout = update.scene.state, update.scene.layout
    if layout is None or not update.scene.on_screen:
        return None
    if any(isinstance(event, _TURNS_THE_PAGE) for event in update.events):
        story = None
    facts: list[Fact] = [state.way, "goal-shown"] if layout.shown_goal else [state.way]
    is_late = state.time_left == 0
    designs = true_designs(layout.game, [*facts, "late"] if is_late else facts)
    for name, seats, card in _happenings(update):
        if name in designs:
            hand = next(player.transformed or () for player in state.players if player.seat == seats[0])
            pieces, cell = [cast.picture(seat) for seat in seats], update.scene.cells.get(seats[0])
            figures = figures_of(designs[name], layout, pieces, hand, cell, is_late=is_late)
            story = Story(state.revision, figures, seats[0], card, is_the_end=name == "won")
    return story


def dusk_of(scene: Scene) -> Dusk | None:
    left, allowed = scene.state.time_left, scene.state.time_allowed
    if left is None or not allowed or scene.layout is None:
        return None
    return Dusk(round(1 - left / allowed, 3), *(("moon", "clock") if scene.layout.cards else ("sun", "sign-moon")))


def _happenings(update: Update) -> Iterator[tuple[str, tuple[int, ...], str | None]]:
    """Yield the name of each page, whom it shows, and the card that it brings."""
    state = update.scene.state
    everyone = tuple(player.seat for player in state.players)
    for event in update.events:
        match event:
            case events.Moved(seat) if state.turns_taken == 1:
                yield "first-move", (seat,), None
            case events.Moved(seat, int(to), _, path):
                yield from ((name, (seat,), None) for name in _marks_passed(to - len(path), to, update.scene))
            case events.Special(seat, special):
                yield special, (seat,), None
            case events.Stayed(int(seat)) | events.Godmother(int(seat)) | events.Dark(int(seat)):
                yield str(event.__struct_config__.tag), (seat,), None
            case events.CardTaken(seat, card):
                yield f"found-{card}", (seat,), card
            case events.Magic(int(seat), str(card)):
                yield f"magic-{card}", (seat,), card
            case events.TimeUp():
                yield "time-up", everyone, None
            case events.Arrived(seat):
                yield "nearly-there", (seat,), None
            case events.Won(seat) | events.Finished(seat):
                yield "won", everyone if WAYS[state.way].all_win else (seat,), None


def _marks_passed(start: int, end: int, scene: Scene) -> list[str]:
    length = scene.state.finish_at or (len(scene.layout.track) if scene.layout and not scene.layout.loop else 0)
    return [name for name, share in _MARKS.items() if start < share * length <= end]
