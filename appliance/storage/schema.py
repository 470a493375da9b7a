"""The database's tables. To change them, append a script to `MIGRATIONS`; never edit one that has been released."""

import sqlite3
from collections.abc import Sequence

APPLICATION_ID = int.from_bytes(b"Slip")

MIGRATIONS = (
    """
    CREATE TABLE documents (name TEXT PRIMARY KEY, body BLOB NOT NULL);

    -- A game that can still be played grows by a row a turn, so a save is small however long the game.
    CREATE TABLE open_games (game_id TEXT PRIMARY KEY, board BLOB NOT NULL, head BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE open_turns (
        game_id TEXT, number INTEGER, turn BLOB NOT NULL, PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;

    -- The history. `whole` is null while the game is open.
    CREATE TABLE games (number INTEGER PRIMARY KEY, game_id TEXT NOT NULL UNIQUE, summary BLOB NOT NULL, whole BLOB);
    CREATE TABLE seats (
        game_id TEXT REFERENCES games (game_id) ON DELETE CASCADE,
        seat INTEGER,
        child_id TEXT NOT NULL,
        won INTEGER NOT NULL,
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;

    -- Running totals, so that showing wins does not read the whole history.
    CREATE TABLE scores (child_id TEXT PRIMARY KEY, played INTEGER NOT NULL, won INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TRIGGER count_seat AFTER INSERT ON seats BEGIN
        INSERT INTO scores VALUES (new.child_id, 1, new.won)
        ON CONFLICT (child_id) DO UPDATE SET played = played + 1, won = won + new.won;
    END;
    CREATE TRIGGER uncount_seat AFTER DELETE ON seats BEGIN
        UPDATE scores SET played = played - 1, won = won - old.won WHERE child_id = old.child_id;
        DELETE FROM scores WHERE child_id = old.child_id AND played = 0;
    END;
    """,
    "CREATE TABLE receipts (key TEXT NOT NULL, epoch_s REAL NOT NULL);",
)


class FromNewerRelease(Exception):
    pass


def migrate(connection: sqlite3.Connection, migrations: Sequence[str] = MIGRATIONS) -> None:
    """Bring the file up to date, wholly or not at all. One that is newer, or not ours, is not written to."""
    application_id, version, table_count = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    is_empty = (version, table_count) == (0, 0)
    if not is_empty and (application_id != APPLICATION_ID or version < 1):
        raise sqlite3.DatabaseError("not a Slipperboard database")
    if version > len(migrations):
        raise FromNewerRelease
    if version < len(migrations):
        with connection:
            connection.executescript(
                f"BEGIN IMMEDIATE; {';'.join(migrations[version:])};"
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(migrations)}; COMMIT;"
            )
