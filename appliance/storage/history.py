"""Queries on the history as a whole. A real game is never dropped; of the simulated ones, only the newest stay."""

from sqlite3 import Connection

from appliance.storage.game_rows import read_seating
from appliance.storage.records import Seating, Summary, unpack

MAX_SIMULATED_GAMES = 10


def read_page(connection: Connection, limit: int, before: int | None = None) -> dict[int, tuple[Summary, Seating]]:
    """Return the newest games by their numbers, or the newest of those that are numbered below `before`."""
    rows = connection.execute(
        "SELECT number, summary FROM games WHERE number < ? ORDER BY number DESC LIMIT ?",
        (2**62 if before is None else before, limit),
    )
    summaries = {number: unpack(summary, Summary) for number, summary in rows}
    return {number: (summary, read_seating(connection, summary.game_id)) for number, summary in summaries.items()}


def read_fingerprint(connection: Connection) -> object:
    """Return a value that changes with a win, the end of a game, a child or a setting, but not with each turn."""
    queries = (
        "SELECT * FROM documents WHERE name != 'bookmark' ORDER BY name",
        "SELECT * FROM scores",
        "SELECT game_id FROM games WHERE whole IS NOT NULL ORDER BY number DESC LIMIT 1",
    )
    winners = [summary.winner for summary, _ in read_page(connection, 1).values() if summary.winner is not None]
    return winners, [connection.execute(query).fetchall() for query in queries]


def drop_old_simulated_games(connection: Connection) -> None:
    """Only recent games are looked at, so this takes no longer in a long history."""
    recent = read_page(connection, 10 * MAX_SIMULATED_GAMES).values()
    simulated = [(summary.game_id,) for summary, seating in recent if summary.simulated and not any(seating)]
    connection.executemany("DELETE FROM games WHERE game_id = ? AND whole IS NOT NULL", simulated[MAX_SIMULATED_GAMES:])
