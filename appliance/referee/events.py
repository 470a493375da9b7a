"""What happens at the table. Each event is published under its tag, as `event_type`.

`seat` is None where the board cannot know it: before the order is settled, and in Slipper-only mode.
"""

from typing import Literal

from msgspec import Struct

from appliance.games.board import Place
from appliance.referee.position import SlipKind
from appliance.referee.way_definitions import Way

Reason = Literal[SlipKind, "not_felt"]


class Event(Struct, frozen=True, tag_field="event_type"):
    pass


class GameChosen(Event, frozen=True, tag="game_chosen"):
    """The first piece on Start has shown which sheet lies on the base."""

    game: str


class Joined(Event, frozen=True, tag="joined"):
    seat: int
    cell: int


class Left(Event, frozen=True, tag="left"):
    """A piece was taken off Start before it had moved."""

    seat: int


class WayChosen(Event, frozen=True, tag="way_chosen"):
    way: Way


class FriendOffered(Event, frozen=True, tag="friend_offered"):
    """A child is alone on Start. A press of the Slipper brings a friend made of light."""


class FriendJoined(Event, frozen=True, tag="friend_joined"):
    seat: int


class FriendLeft(Event, frozen=True, tag="friend_left"):
    """A second child has come after all, or the first has gone."""

    seat: int


class TurnCalled(Event, frozen=True, tag="turn"):
    """Whose turn it is. With no seat, any piece that has not moved may go."""

    seat: int | None
    again: bool = False
    reminder: int = 0
    """0 as the turn comes round; then 1, 2, ... after each long silence, or when Dice is pressed to ask."""
    helper: int | None = None
    """In a race played `together`: who draws for this piece."""


class Rolled(Event, frozen=True, tag="rolled"):
    """The board's own roll or disc."""

    seat: int | None
    roll: int | None
    disc: str | None
    path: tuple[int, ...]
    """The cells to count along, up to the one landed on. Empty if there is nowhere to go."""
    repeated: bool = False


class Hopped(Event, frozen=True, tag="hopped"):
    """A piece that is being counted along has touched its next space. It changes no state."""

    seat: int
    count: int
    """Spaces from where the move began."""
    cell: int


class Moved(Event, frozen=True, tag="moved"):
    seat: int
    to: Place
    """Where the rules put the piece, after any special spaces."""
    cell: int
    """The cell of `to`."""
    path: tuple[int, ...]
    """The cells counted, up to the one landed on. Empty after a slip."""


class Special(Event, frozen=True, tag="special"):
    """A special space acted. Follows `moved`, once for each in a chain."""

    seat: int
    special: str
    from_cell: int
    to_cell: int


class Stayed(Event, frozen=True, tag="stayed"):
    """A turn left the piece where it was."""

    seat: int | None
    unseen: bool
    """The board learned of it only because a later player moved."""


class KeptOpen(Event, frozen=True, tag="kept_open"):
    """She has had her turn, but no sensor felt the landing. `moved` follows when the piece turns up."""

    seat: int


class CardTaken(Event, frozen=True, tag="card_taken"):
    seat: int
    card: str


class CardAlreadyHeld(Event, frozen=True, tag="card_already_held"):
    seat: int
    card: str


class Gift(Event, frozen=True, tag="gift"):
    """In `together`, a move gives something to `to`. `card_taken` follows or, with no card, `godmother`."""

    seat: int
    to: int
    card: str | None
    present: bool = False
    """It is not from the space, but makes up for turns that gave nothing. It may then be for the mover herself."""


class Godmother(Event, frozen=True, tag="godmother"):
    """The Slipper may be pressed."""

    seat: int


class WishWaiting(Event, frozen=True, tag="wish_waiting"):
    """Dice was pressed while this seat's Slipper press is still open. It stays open until the next move."""

    seat: int


class NothingToTransform(Event, frozen=True, tag="nothing_to_transform"):
    seat: int


class Magic(Event, frozen=True, tag="magic"):
    seat: int | None
    card: str | None


class Dark(Event, frozen=True, tag="dark"):
    seat: int | None


class Twinkle(Event, frozen=True, tag="twinkle"):
    """A press that does not count."""


class CardChosen(Event, frozen=True, tag="card_chosen"):
    """The parent chose the card for the coming press or, if `transformed`, swapped the last magic's card for it."""

    seat: int
    card: str
    transformed: bool


class Withdrawn(Event, frozen=True, tag="withdrawn"):
    """A second thought. Another `moved` follows at once unless the piece went back."""

    seat: int
    card: str | None
    """The card that goes back, if the landing gave one."""


class Arrived(Event, frozen=True, tag="arrived"):
    """In `together`, she has done her part, and now helps the others."""

    seat: int


class TimeUp(Event, frozen=True, tag="time_up"):
    """In `together`. Play goes on, and they can still finish."""


class Won(Event, frozen=True, tag="won"):
    seat: int
    together: bool = False
    """Everyone has won, and `seat` only arrived first."""


class Finished(Event, frozen=True, tag="finished"):
    """Someone who played on after the win has got there too."""

    seat: int
    everyone: bool


class Guided(Event, frozen=True, tag="guided"):
    """One piece is asked for. No `from_cell`: it is not felt. No `seat`: take the magnet off."""

    seat: int | None
    from_cell: int | None
    to_cell: int | None
    repeat: int = 0
    why: Reason | None = None
    """The slip that it would be if they played on. The state's `roll`, `disc` and `turn` say what the rule wanted.

    `not_felt` is no slip: it asks for a wiggle, and has a `to_cell` only if the board knows where the piece should be.
    """


class PutRight(Event, frozen=True, tag="put_right"):
    """All that was asked for has been done."""


class Slipped(Event, frozen=True, tag="slipped"):
    """A slip stands. If it was a move, `moved` follows."""

    seat: int
    slip: SlipKind


class OthersMayPlay(Event, frozen=True, tag="others_may_play"):
    """The warning after a long wait for this seat."""

    seat: int


class Skipped(Event, frozen=True, tag="skipped"):
    seat: int


class CameBack(Event, frozen=True, tag="came_back"):
    seat: int


class Removed(Event, frozen=True, tag="removed"):
    seat: int


class Placed(Event, frozen=True, tag="placed"):
    seat: int
    at: Place


class Swapped(Event, frozen=True, tag="swapped"):
    seat: int
    other: int


class CardsSet(Event, frozen=True, tag="cards_set"):
    """The parent has mended a hand."""

    seat: int


class Undone(Event, frozen=True, tag="undone"):
    turns: int


class Redone(Event, frozen=True, tag="redone"):
    """The last undo has been taken back."""

    turns: int


class Paused(Event, frozen=True, tag="paused"):
    pass


class Resumed(Event, frozen=True, tag="resumed"):
    """Play goes on: after a pause, a power cut or being put away."""


class NewGameAsked(Event, frozen=True, tag="new_game_asked"):
    """Hold Dice for yes; put the pieces back for no."""

    repeat: int = 0


class NewGame(Event, frozen=True, tag="new_game"):
    """Back to the lobby."""


class PutAway(Event, frozen=True, tag="put_away"):
    pass


class LastGame(Event, frozen=True, tag="last_game"):
    """This game, or the next if none is under way, is the last before bed."""


class Bedtime(Event, frozen=True, tag="bedtime"):
    """The last game is over: time for the lullaby or, as a `reminder`, a gentle no to another game."""

    reminder: bool = False


class SlipperHeld(Event, frozen=True, tag="slipper_held"):
    """The Slipper has been down for five seconds."""


class FellAsleep(Event, frozen=True, tag="fell_asleep"):
    pass


class Woke(Event, frozen=True, tag="woke"):
    pass


class TrackShown(Event, frozen=True, tag="track_shown"):
    """The daemon lights these cells: a board that has been chosen or, while `learning`, the track walked so far."""

    cells: tuple[int, ...]
    learning: bool = False
    count: int | None = None
    """The space that the piece has just reached. Start is 0."""


class Notice(Event, frozen=True, tag="notice"):
    """The appliance's own news, which the daemon adds to the referee's events."""

    notice: Literal[
        "ready",
        "settings_broken",
        "save_damaged",
        "sensors_failed",
        "pairing_code",
        "paired",
        "address",
        "shutting_down",
    ]
    text: str = ""
    """For `address`: what to type into the phone, such as 192.168.1.20:8080. For `pairing_code`: its digits."""
