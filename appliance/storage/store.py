"""The open games and the documents, held in memory and kept in step with one SQLite file.

What must stay true: `save` never raises, and once it returns with no fault the updates are on the disk. What the disk
refuses waits in memory and is written by a later `save` or `flush`. Use a Store from one thread at a time.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from msgspec.structs import replace

from appliance.discovery.fading_help import MOST_PRACTICE
from appliance.discovery.memory import Memory
from appliance.errors import Refused, phrase
from appliance.games.catalog import stored_board
from appliance.referee.game import Game
from appliance.referee.update import Update
from appliance.storage import game_rows, history
from appliance.storage.documents import Bedtime, Documents
from appliance.storage.guarded_file import GuardedFile
from appliance.storage.records import NOBODY_SEATED, GameRecord, Seating, Summary

LONGEST_COUNTED_WAIT_S = 120.0
MAX_RECEIPTS, RECEIPTS_KEPT_S = 500, 3600.0


class Store:
    def __init__(self, state_dir: Path, clock: Callable[[], datetime | None] = lambda: None) -> None:
        """`clock` gives the local time, if it is known. Raises Failure if another daemon has the folder."""
        self.state_dir = state_dir
        self.clock = clock
        self.documents = Documents()
        self.open_games: dict[str, GameRecord] = {}
        """The game on the table, one that was put away, and any that the disk has not taken yet."""
        self.erased_ids: frozenset[str] = frozenset()
        """Open games that a deleted child played alone. They are never saved again, and the table must leave them."""
        self._games_on_disk: dict[str, GameRecord] = {}
        self._unsaved_receipts: list[str] = []
        self._is_holding = False
        self._running_since_t: dict[str, float] = {}
        self._undated_since_t: dict[str, float] = {}
        """Each has at most one game: the one whose length is being counted, and the one that began with no clock."""
        self.file = GuardedFile(state_dir, self._merge_with)

    @property
    def has_lost_a_game(self) -> bool:
        """Whether the file was damaged, and no game under way came back."""
        return self.file.has_recovered and not (self.game_on_table and self.game_on_table.is_under_way)

    @property
    def game_on_table(self) -> GameRecord | None:
        return None if self._is_holding else self.open_games.get(self.documents.bookmark.saved_id or "")

    @property
    def unfinished_games(self) -> dict[str, GameRecord]:
        """The open games that have begun and have no winner."""
        return {key: one for key, one in self.open_games.items() if one.game.turns and not one.game.position.finished}

    def saved_games(self) -> tuple[Game | None, Game | None]:
        """Return the game to resume, and the one that was put away."""
        bookmark, games = self.documents.bookmark, {key: record.game for key, record in self.open_games.items()}
        return games.get(bookmark.saved_id or ""), games.get(bookmark.shelved_id or "")

    def hold_saved_games(self) -> None:
        """Keep the saved games open until another is played, in case the table could not resume them."""
        self._is_holding = True

    def save(self, updates: Iterable[Update], seq: int, receipts: Iterable[str] = ()) -> None:
        """Save the games and, in the same transaction, the keys of the requests that led to them.

        `seq` is the highest event number that may be published before the next save.
        """
        for update in updates:
            self._note(update, seq)
        self._unsaved_receipts = [*self._unsaved_receipts, *receipts][-MAX_RECEIPTS:]
        self.flush()

    def receipts(self) -> list[str]:
        """Return the keys of the game requests of the last hour, so that one sent again acts only once."""
        with suppress(Refused):
            return self._column("SELECT key FROM receipts WHERE epoch_s > ?", time.time() - RECEIPTS_KEPT_S)
        return []

    def remember(self, memory: Memory | None, practiced: Iterable[tuple[int, int]]) -> None:
        """Note what the family has heard, and by seat what was practiced. The next write takes them along."""
        if memory and self.file.is_readable:  # or it would overwrite one that has not been read yet
            self.documents.values["memory"] = memory
        for seat, gain in practiced:
            if child := self.documents.children.get(self.documents.seating[seat] or ""):
                self.documents.set_child(replace(child, practice=min(MOST_PRACTICE, max(0, child.practice + gain))))

    def seat(self, seating: Seating) -> None:
        """Set who has which piece in the game under way, and in those to come."""
        self.documents.values["seating"] = seating
        if (record := self.game_on_table) and record.follows_seating:
            self.reseat(record, seating)
        self.flush()

    def reseat(self, record: GameRecord, seating: Seating) -> None:
        """Set who had which piece in one game. Raises Refused if it is closed and the disk will not take that."""
        if record.game.game_id in self.open_games:
            self.open_games[record.game.game_id] = replace(record, seating=seating)
        else:
            self.commit(lambda connection: game_rows.write_seating(connection, record.summary, seating))

    def game(self, game_id: str) -> GameRecord | None:
        record = self.open_games.get(game_id) or self.file.read(partial(game_rows.read, game_id=game_id))
        return record if record and record.game.turns else None

    def all_games(self) -> Iterator[GameRecord]:
        """Yield every game, oldest first, unsaved ones too. Raises Refused if the file cannot be read."""
        game_ids = dict.fromkeys([*self._column("SELECT game_id FROM games ORDER BY number"), *self.open_games])
        return filter(None, map(self.game, game_ids))

    def flush(self) -> None:
        """Write whatever is unsaved. With nothing unsaved and no fault, the disk is not touched."""
        is_saved = self.documents.is_saved and self.open_games == self._games_on_disk and not self._ids_to_close
        if self.file.write_fault or self._unsaved_receipts or not is_saved:
            self._write(lambda connection: None)

    def commit(self, change: Callable[[Connection], None]) -> None:
        """Run `change` on the up-to-date file, and reload from it. Raises Refused if the disk will not take it."""
        if not self._write(change):
            raise self.file.refusal(phrase("nothing-changed"))
        open_ids = set(self.open_games)
        self.documents, self.open_games = Documents(), {}
        self.file.read(self._merge_with)
        self.erased_ids |= open_ids - self.open_games.keys()
        self.seat(self.documents.seating)  # the file has only the seats that have played

    def keep_copy(self, *, of_every_turn: bool = False) -> None:
        """Renew the last good copy if that is due. It reads the whole file then, so call it in a quiet moment."""
        self.file.keep_copy(of_every_turn=of_every_turn)
        if self.file.has_recovered:  # the copy lacks what has happened since
            self.flush()

    def close(self) -> None:
        if self.file.is_readable:
            self.keep_copy(of_every_turn=True)
        self.file.close()

    def _note(self, update: Update, seq: int) -> None:
        games, state, bookmark = (update.saved, update.shelved), update.scene.state, self.documents.bookmark
        saved, shelved = (None if game and game.game_id in self.erased_ids else game for game in games)
        saved_id, shelved_id = (game.game_id if game else None for game in (saved, shelved))
        would_end_a_game = not self.file.is_readable or bool(self.unfinished_games.keys() - {saved_id, shelved_id})
        self._is_holding &= would_end_a_game and not (saved and saved.turns)
        if not self._is_holding:
            if shelved:
                record = self.open_games.get(shelved.game_id) or self._first_record(shelved)
                self.open_games[shelved.game_id] = replace(record, summary=record.summary.up_to(shelved), game=shelved)
            if saved:
                self._note_game_on_table(saved, update, is_back=saved_id == bookmark.shelved_id != bookmark.saved_id)
            bookmark = replace(bookmark, saved_id=saved_id, shelved_id=shelved_id)
        if self.file.is_readable or not self._is_holding:  # or it would overwrite a bookmark that has not been read yet
            since = None if state.bedtime == "off" else bookmark.bedtime.since or self.clock()
            bedtime = Bedtime(state.bedtime, since)
            self.documents.values["bookmark"] = replace(bookmark, revision=state.revision, seq=seq, bedtime=bedtime)

    def _note_game_on_table(self, game: Game, update: Update, *, is_back: bool) -> None:
        """Update the record of the game being played. One that `is_back` from being put away brings its children."""
        before = self.open_games.get(game.game_id) or self._first_record(game)
        if is_back and not before.summary.simulated:
            self.documents.values["seating"] = before.seating
        if game.position.finished and not before.game.position.finished:
            self.file.forget_damage()
        summary = before.summary if before.game.source == game.source else Summary.begun(game)
        if not summary.turns:
            summary = replace(summary, simulated=update.simulated)
        seating = NOBODY_SEATED if summary.simulated else self.documents.seating
        record = GameRecord(self._timed(summary, game, update.t).up_to(game), game, seating)
        self._running_since_t = (
            {game.game_id: update.t} if record.is_under_way and not update.scene.state.paused else {}
        )
        is_settled = before.summary.turns and not (before.follows_seating or record.follows_seating)
        self.open_games[game.game_id] = replace(record, seating=before.seating) if is_settled else record

    def _timed(self, summary: Summary, game: Game, t: float) -> Summary:
        """Add the wait since the last save to the game's length, and date the game once the clock is set."""
        waited_s = min(max(t - self._running_since_t.get(game.game_id, t), 0), LONGEST_COUNTED_WAIT_S)
        if game.turns and not summary.turns:
            self._undated_since_t = {game.game_id: t}
        if game.game_id in self._undated_since_t and (now := self.clock()):
            started = now - timedelta(seconds=t - self._undated_since_t.pop(game.game_id))
            summary = replace(summary, started_at=started.isoformat(timespec="seconds"))
        return replace(summary, length_s=round(summary.length_s + waited_s, 3))

    def _first_record(self, game: Game) -> GameRecord:
        return GameRecord(Summary.begun(game), game, self.documents.seating)

    @property
    def _ids_to_close(self) -> set[str]:
        return self.open_games.keys() - self.documents.bookmark.game_ids

    def _column(self, query: str, *values: object) -> list[str]:
        return self.file.read(lambda connection: [value for (value,) in connection.execute(query, values)])

    def _merge_with(self, connection: Connection) -> None:
        """Add what only a newly opened file has. If it is damaged, this raises and takes nothing from it."""
        documents = Documents(connection)
        on_disk = game_rows.read_open_games(connection, must_hold=documents.bookmark.game_ids)
        for record in on_disk.values():
            stored_board(record.game.source)
        documents.update_from(self.documents)
        self.documents, self._games_on_disk, self.open_games = documents, on_disk, on_disk | self.open_games

    def _write(self, change: Callable[[Connection], None]) -> bool:
        def write_unsaved_and_change(connection: Connection) -> None:
            self.documents.write(connection)
            self._write_games(connection)
            for key in self._unsaved_receipts:
                connection.execute("INSERT INTO receipts VALUES (?, ?)", (key, time.time()))
                connection.execute("DELETE FROM receipts WHERE rowid <= last_insert_rowid() - ?", (MAX_RECEIPTS,))
            change(connection)

        is_written = self.file.write(write_unsaved_and_change)
        for game_id in self._ids_to_close:
            # While the disk takes nothing, simulated games would fill the memory.
            if is_written or (self.open_games[game_id].summary.simulated and game_id not in self._games_on_disk):
                del self.open_games[game_id]
        if is_written:
            self.documents.mark_saved()
            self._games_on_disk, self._unsaved_receipts = dict(self.open_games), []
        return is_written

    def _write_games(self, connection: Connection) -> None:
        ids_to_close = self._ids_to_close
        for game_id, record in self.open_games.items():
            if game_id in ids_to_close:
                game_rows.write_closed(connection, record)
                if record.summary.simulated:
                    history.drop_old_simulated_games(connection)
            elif record != self._games_on_disk.get(game_id):
                game_rows.write_open(connection, record, self._games_on_disk.get(game_id))
