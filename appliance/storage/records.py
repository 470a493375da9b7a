"""What is stored, and how it is packed. Fields may be added, with defaults; none may change its meaning."""

import zlib
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from appliance.discovery.fading_help import MOST_PRACTICE, HelpChoice
from appliance.games.layout import SEAT_COUNT
from appliance.referee.game import Game
from appliance.referee.way_definitions import WAYS, Way

Seating = Annotated[tuple[str | None, ...], Meta(min_length=SEAT_COUNT, max_length=SEAT_COUNT)]
"""By seat, the id of the child who has that piece."""
NOBODY_SEATED: Seating = (None,) * SEAT_COUNT
_Kind = TypeVar("_Kind")


class Child(Struct, frozen=True):
    id: str
    name: str
    birthday: str | None = None
    help: HelpChoice = "auto"
    practice: Annotated[int, Meta(ge=0, le=MOST_PRACTICE)] = 0


class Summary(Struct, frozen=True):
    """What the history lists of a game, so that a page need not unpack whole games."""

    game_id: str
    game: str
    board_name: str
    pieces: tuple[str, ...]
    seats: tuple[int, ...] = ()
    """The seats that have a piece, so not the friend of light's."""
    winner: int | None = None
    turns: int = 0
    length_s: float = 0.0
    started_at: str | None = None
    mendings: int = 0
    """How many of the `turns` nobody played: a piece placed, or a player taken out."""
    simulated: bool = False
    """Begun by the children of Watch, so it counts for nobody."""
    way: Way = "classic"
    friend_seat: int | None = None
    figures: tuple[str, ...] = ()

    @classmethod
    def begun(cls, game: Game) -> "Summary":
        layout = game.board.layout
        return cls(game.game_id, layout.game, layout.name, layout.pieces, figures=layout.figures)

    def up_to(self, game: Game) -> "Summary":
        """Return it with the players, the turns and the outcome that the game has now."""
        position = game.position
        return replace(
            self,
            seats=tuple(player.seat for player in position.players),
            winner=next(iter(position.finished), None),
            turns=len(game.turns),
            mendings=sum(turn.kind in ("placed", "removed") for turn in game.turns),
            way=position.way,
            friend_seat=position.friend.player.seat if position.friend else None,
        )

    def has_won(self, seat: int) -> bool:
        return self.winner is not None and (seat == self.winner or WAYS[self.way].all_win)


class GameRecord(Struct, frozen=True):
    summary: Summary
    game: Game
    seating: Seating = NOBODY_SEATED

    @property
    def is_under_way(self) -> bool:
        return bool(self.game.turns) and not self.is_over

    @property
    def is_over(self) -> bool:
        """Whether it is won or put away. It may then lie on the table for days, while the next game is seated."""
        return bool(self.game.position.finished) or self.game.put_away

    @property
    def follows_seating(self) -> bool:
        """Whether a change to who has which piece is a change to this game."""
        return not (self.is_over or self.summary.simulated)


def pack(value: Any) -> bytes:
    """Encode as JSON in zlib, whose checksum catches a flipped bit that SQLite would not."""
    return zlib.compress(msgspec.json.encode(value))


def unpack(packed: bytes, kind: type[_Kind]) -> _Kind:
    return msgspec.json.decode(zlib.decompress(packed), type=kind)
