"""The children, and which piece each has. No error message holds a name."""

import os
import unicodedata
from collections.abc import Sequence
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from appliance.discovery.fading_help import HelpChoice
from appliance.errors import BadInput, Refused, phrase
from appliance.household.household import Household
from appliance.mqtt.messages import Seat
from appliance.mqtt.requests import MAX_NAME_CHARACTERS, Id
from appliance.settings.birthdays import parse_birthday
from appliance.settings.typed import is_blank
from appliance.storage.records import Child, GameRecord, Seating
from appliance.storage.store import Store

MAX_CHILDREN = 30
_REORDERING_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class ChildSaved(Struct, frozen=True):
    child: str


def save_child(
    home: Household,
    child: Id | None = None,
    name: Annotated[str, Meta(max_length=400)] | UnsetType = UNSET,
    birthday: Annotated[str, Meta(max_length=60)] | UnsetType | None = UNSET,
    help: HelpChoice | UnsetType = UNSET,
) -> ChildSaved:
    """Adds a child or, with `child`, changes one. A birthday of null or "" is no birthday."""
    before = known_child(home.store, child) if child else Child(os.urandom(6).hex(), "")
    changes = {"name": name, "birthday": birthday, "help": help}
    after = tidied_child(replace(before, **{key: value for key, value in changes.items() if value is not UNSET}))
    known = home.store.documents.children.values()
    if not child and len(known) >= MAX_CHILDREN:
        raise BadInput(phrase("many-children", most=MAX_CHILDREN))
    # Only a new name is checked: a file that opens late may bring back a child who was added again meanwhile.
    if after.name.casefold() in {other.name.casefold() for other in known} - {before.name.casefold()}:
        raise BadInput(phrase("same-name"))
    home.store.documents.set_child(after)
    home.store.flush()
    return ChildSaved(after.id)


def seat_child(home: Household, seat: Seat, child: Id | None, game_id: Id | None = None) -> None:
    """Gives a piece to a child, or to nobody: on the table or, with `game_id`, in a game of the history."""

    def seated(seating: Seating) -> Seating:
        return tuple(child if at == seat else None if other == child else other for at, other in enumerate(seating))

    store, on_table = home.store, home.store.game_on_table
    if child:
        known_child(store, child)
    record = known_game(store, game_id) if game_id else on_table
    if game_id and record and seat not in record.summary.seats:
        raise Refused(phrase("empty-seat", seat=seat))
    if game_id and child and record and record.summary.simulated:
        raise Refused(phrase("simulated"))
    if record and (game_id or _is_unclaimed(record, seat, child)):
        store.reseat(record, seated(record.seating))
    if record is on_table:
        store.seat(seated(store.documents.seating))
    store.flush()


def _is_unclaimed(record: GameRecord, seat: int, child: str | None) -> bool:
    """Whether both the seat and the child are free, so that a piece can still be given just after a win."""
    is_free = record.seating[seat] is None and child not in record.seating
    return is_free and not (record.game.put_away or record.summary.simulated)


def known_child(store: Store, child_id: str) -> Child:
    if child := store.documents.children.get(child_id):
        return child
    raise Refused(phrase("no-child"))


def known_game(store: Store, game_id: str) -> GameRecord:
    on_table = store.game_on_table
    if record := on_table if on_table and on_table.game.game_id == game_id else store.game(game_id):
        return record
    raise Refused(phrase("no-game"))


def same_child(child: Child, others: Sequence[Child]) -> Child | None:
    """Find her in another copy of the family: by id, or else by name, as when she was added to both."""
    by_name = (other for other in others if other.name.casefold() == child.name.casefold())
    return next((other for other in others if other.id == child.id), None) or next(by_name, None)


def tidied_child(child: Child) -> Child:
    name = " ".join(unicodedata.normalize("NFC", child.name).replace("\ufeff", "").split())
    categories = {unicodedata.category(character) for character in name}
    if categories & {"Cc", "Cs"} or _REORDERING_MARKS.intersection(map(unicodedata.bidirectional, name)):
        raise BadInput(phrase("control-character"))
    if is_blank(name):
        raise BadInput(phrase("no-name"))
    if len(name) > MAX_NAME_CHARACTERS:
        raise BadInput(phrase("long-name", most=MAX_NAME_CHARACTERS))
    birthday = (child.birthday or "").strip()
    return replace(child, name=name, birthday=str(parse_birthday(birthday)) if birthday else None)
