"""The wood's own words for the aim and the tunes, and the story of the expedition: true lines, the best first."""

from collections.abc import Iterator

from appliance.games.board import Player
from appliance.games.layout import SEAT_COLORS, Layout
from appliance.games.pooh.rules import CHARACTERS, PoohBoard
from appliance.referee import events
from appliance.show.sound.plan import LineKind, Plan
from appliance.show.sound.so_far import PastTurn

FAR = 7
CLOSE = 2
"""With `FAR`: in spaces."""
NEARLY_THERE = 0.85
PLACES = ("pond", "apple-tree", "snowman", "tree-house", "flowers")
"""Where the tale may go. Each is a drawing, too."""


class _Race:
    """The game so far, in spaces from Start."""

    def __init__(self, layout: Layout, plan: Plan) -> None:
        self._board, self.steps = PoohBoard(layout, {}), plan.so_far.steps
        self.length = plan.scene.state.finish_at or len(layout.track)

    def spaces(self, players: dict[int, Player]) -> dict[int, int]:
        return {seat: self._board.counts_from(player.at) for seat, player in players.items()}

    def moves_of(self, seat: int) -> list[PastTurn]:
        return [step for step in self.steps if step.is_move and step.seat == seat]

    def gain(self, step: PastTurn) -> int:
        return self.spaces(step.after)[step.seat] - self.spaces(step.before)[step.seat]

    def lead(self, players: dict[int, Player], seat: int) -> int:
        """Return her lead over the best of the others, which is below zero if she trails."""
        spaces = self.spaces(players)
        return spaces.pop(seat) - max(spaces.values()) if len(spaces) > 1 else 0

    def is_far_behind(self, step: PastTurn) -> bool:
        spaces = self.spaces(step.after)
        return self.lead(step.after, step.seat) <= -FAR and spaces[step.seat] == min(spaces.values())

    def traps(self, steps: list[PastTurn]) -> int:
        """Count the falls into a trap that are certain: nothing else leads backwards to the bench."""
        return sum(step.after[step.seat].at == "bench" and self.gain(step) < 0 for step in steps)


def narrate(event: events.Event, plan: Plan) -> None:
    if (layout := plan.scene.layout) is None:
        return
    for color, character in zip(SEAT_COLORS, CHARACTERS, strict=True):
        plan.reword(f"tune-{color}", f"tune-{character}")
    _name_the_goal(event, layout, plan)
    if isinstance(event, events.Moved) and event.path and not plan.has(events.Special):
        only = next((space.only for space in layout.track if space.cell == event.cell), ())
        if only and plan.piece(event.seat) not in only:
            plan.say(f"not-for-{plan.piece(event.seat)}", LineKind.ASIDE)
    _tell(event, layout, plan)


def _name_the_goal(event: events.Event, layout: Layout, plan: Plan) -> None:
    """Name the Pole only if the scenery shows it: a family's own sheet may end anywhere."""
    plan.reword("how-to-win-short", "how-to-win-pooh-short")
    if layout.shown_goal:
        plan.reword("how-to-win-together", "how-to-win-pooh-together")
    else:
        plan.reword("how-to-win-pooh", "how-to-win-path")
        for character in CHARACTERS:
            plan.reword(f"won-{character}", f"winner-{character}")
    if plan.is_finale(event):
        is_short = plan.scene.state.finish_at is not None
        plan.tell("finale-honey" if is_short else "finale-flag" if layout.shown_goal else "finale-path", LineKind.NEWS)


def _tell(event: events.Event, layout: Layout, plan: Plan) -> None:
    match event:
        case events.Won():
            plan.merits = {seat: list(_merits(seat, _Race(layout, plan))) for seat in plan.children}
        case events.Special(seat, "trap"):
            race = _Race(layout, plan)
            if race.traps(race.moves_of(seat)[:-1]):
                plan.reword("landed-trap", "trap-again")
        case events.Moved(seat, _, cell) if plan.so_far.steps and plan.scene.state.phase == "playing":
            if not plan.has(events.Special, events.Arrived, events.TimeUp) and plan.so_far.steps[-1].seat == seat:
                color = next((space.color for space in layout.track if space.cell == cell), None)
                _after_a_move(seat, color, _Race(layout, plan), plan)


def _after_a_move(seat: int, color: str | None, race: _Race, plan: Plan) -> None:
    step, piece = race.steps[-1], plan.piece(seat)
    spaces, gain = race.spaces(step.after), race.gain(step)
    was, now = (spaces[seat] - gain) / race.length, spaces[seat] / race.length
    lead_was, lead = race.lead(step.before, seat), race.lead(step.after, seat)
    plan.audience.tale.go_on(plan, sum(spaces.values()) / len(spaces) / race.length, PLACES)
    news = {
        f"nearly-there-{piece}": was < NEARLY_THERE <= now,
        f"catches-up-{piece}": lead_was <= -FAR + CLOSE and -CLOSE < lead <= 0,
        f"leads-{piece}": not plan.scene.state.all_win and lead_was < 0 < lead and now > 1 / 4,
        "half-way": was < 1 / 2 <= now < 0.6 and not plan.audience.heard["half-way"],
    }
    chatter = {
        "far-behind": race.is_far_behind(step),
        "long-leap": gain >= FAR,
        "small-step": gain == 1 and isinstance(step.before[seat].at, int),
        "side-by-side": any(other.at in {spaces[seat] - 1, spaces[seat] + 1} - {0} for other in step.after.values()),
    }
    fillers = [f"about-{piece}", "wood-joke", f"on-{color}"]
    turn = len(race.steps) // 2 % len(fillers)
    for cue in (cue for cue, is_so in news.items() if is_so):
        plan.tell(cue)
    for cue in (*(cue for cue, is_so in chatter.items() if is_so), *fillers[turn:], *fillers[:turn]):
        plan.tell(cue, LineKind.FILLER, to=seat if cue in chatter else None)


def _merits(seat: int, race: _Race) -> Iterator[str]:
    moves = race.moves_of(seat)
    places = [step.after[seat].at for step in moves]
    longest = max((race.gain(step) for step in race.steps if step.is_move), default=0)
    has_company = any(step.seat != seat for step in race.steps)
    merits = {
        "kind-trap-again": race.traps(moves) > 1,
        "kind-trap": race.traps(moves) > 0,
        "kind-leap": has_company and any(race.gain(step) == longest > 1 for step in moves),
        "kind-came-from-behind": any(map(race.is_far_behind, moves[:-1])),
        "kind-party": "party" in places,
        "kind-led": any(race.lead(step.after, seat) > 0 for step in moves[1:]),
        "kind-bench": "bench" in places,
        "kind-long-way": bool(moves) and race.spaces(moves[-1].after)[seat] >= race.length * 2 / 3,
    }
    return (cue for cue, is_so in merits.items() if is_so)
