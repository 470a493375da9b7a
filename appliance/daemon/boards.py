"""Which of the shelf's boards the table looks for.

The pieces on Start tell boards apart. Of those that share a Start bay, the table gets the one that was chosen or played
last. A game under way keeps its own board, whatever has become of the file.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from appliance.daemon.driver import EngineDriver
from appliance.daemon.link import MqttLink
from appliance.errors import BadInput, Refused, phrase
from appliance.games.board import Board
from appliance.household.shelf import Shelf, ShelfEntry
from appliance.mqtt.messages import Layouts
from appliance.referee import events, turns
from appliance.referee.game import Game
from appliance.referee.inputs import ButtonReading, Opening, TraceLine
from appliance.storage.history import read_page
from appliance.storage.store import Store

GAMES_RANKED = 20


class Ranking:
    """The shelf's boards, the one used last first. It goes by file, so an edited board keeps its rank."""

    def __init__(self, shelf: Shelf, store: Store | None) -> None:
        """Rank the boards by the recent games of the store, if there is one."""
        self.shelf = shelf
        self._used: list[Path] = []
        by_name = {(each.board.layout.game, each.board.layout.name): each.path for each in reversed(shelf.entries)}
        with suppress(Refused):  # the disk must not stop a start
            recent = store.file.read(lambda connection: read_page(connection, GAMES_RANKED)) if store else {}
            paths = (by_name.get((summary.game, summary.board_name)) for summary, _ in recent.values())
            self._used = list(dict.fromkeys(filter(None, paths)))

    def put_first(self, key: str) -> None:
        self._used = list(dict.fromkeys([*(e.path for e in self.shelf.entries if e.board.key == key), *self._used]))

    def boards(self, games: Iterable[Game | None] = ()) -> list[Board]:
        """Return the boards of the games that have begun, and then the shelf's in order of rank."""
        ranks = {path: rank for rank, path in enumerate(self._used)}
        ranked = sorted(self.shelf.entries, key=lambda entry: ranks.get(entry.path, len(ranks)))
        return [*self._of_games(games), *(entry.board for entry in ranked)]

    def for_the_table(self, saved: Game | None, shelved: Game | None) -> list[Board]:
        """Return the saved game's board, the best-ranked for each other Start bay, and last the shelved game's."""
        found = self._of_games([saved])
        for board in self.boards():
            if not any(_share_a_start(board, other) for other in found):
                found.append(board)
        return list({board.key: board for board in (*found, *self._of_games([shelved]))}.values())

    def _of_games(self, games: Iterable[Game | None]) -> list[Board]:
        found = []
        for game in () if self.shelf.only_file else games:
            with suppress(BadInput):  # the base has been rebuilt, or the game is no longer installed
                if game and game.turns:
                    self.shelf.wiring.check_fit(game.board.layout)
                    found.append(game.board)
        return found


class BoardChooser:
    def __init__(self, ranking: Ranking, driver: EngineDriver, link: MqttLink) -> None:
        self._ranking, self._driver, self._link = ranking, driver, link
        self._followed: object = None

    def by_game(self) -> dict[str, Board]:
        """Return, for each game, the board that is on the table or would be. The one on the table comes first."""
        boards = self._ranking.boards([self._driver.engine.saved])
        return {board.layout.game: next(b for b in boards if b.layout.game == board.layout.game) for board in boards}

    def follow(self, t: float) -> None:
        """Keep the table and the `layout` topic up with the shelf. A game that is being played is not disturbed."""
        saved, state, entries = self._driver.engine.saved, self._driver.scene.state, self._ranking.shelf.entries
        is_idle = not state.paused and (state.phase == "lobby" or state.put_away)
        if self._followed == (latest := (id(entries), saved and (saved.board.key, not saved.turns), is_idle)):
            return
        self._followed = latest
        if saved:
            self._ranking.put_first(saved.board.key)
        opening = self._driver.engine.opening_at(t)
        boards = self._ranking.for_the_table(opening.saved, opening.shelved)
        if is_idle and boards and not _holds_just(opening, boards):
            self._open(opening, boards)
        self._publish()

    def choose(self, key: str, t: float) -> None:
        """Set this board up for the next game. Raises Refused while one is being played."""
        board, state = self._ranking.shelf.entry(key).board, self._driver.scene.state
        if state.paused or (state.phase == "playing" and not state.put_away):
            raise Refused(phrase("game-under-way"))
        if state.is_bedtime:
            raise Refused(phrase("bedtime-over"))
        self._ranking.put_first(key)
        opening = self._driver.engine.opening_at(t)
        is_put_away = state.put_away and state.phase == "playing"
        shelved = opening.saved if is_put_away else opening.shelved
        self._open(replace(opening, shelved=shelved), self._ranking.for_the_table(None, shelved), afresh=True)
        said: list[events.Event] = [events.GameChosen(board.layout.game)] * bool(opening.on_screen and state.players)
        shown = events.TrackShown(tuple(board.layout.used_cells))
        self._driver.step([*[events.NewGame()] * (state.phase != "lobby"), *(said or [shown])], t)
        self._publish()

    def step_on_dice(self, lines: Sequence[TraceLine], t: float) -> None:
        """If Dice was pressed on an empty base, choose the next of the boards that Start cannot tell apart."""
        scene = self._driver.scene
        is_in_use = scene.occupied or self._driver.engine.gate.exploring
        if is_in_use or scene.slipper_only or (scene.state.phase != "lobby" and not scene.state.put_away):
            return
        if any(isinstance(line, ButtonReading) and line.button == "dice" and line.down for line in lines):
            alike = _with_shared_starts(self._ranking.shelf.entries)
            last = next((board.key for board in self._ranking.boards() if board.key in alike), None)
            with suppress(Refused):
                if last:
                    self.choose(alike[(alike.index(last) + 1) % len(alike)], t)

    def _open(self, opening: Opening, boards: list[Board], *, afresh: bool = False) -> None:
        """Reopen the table with these boards. On a screen, the same players go to the first board's Start."""
        saved = opening.saved
        if saved and (afresh or not saved.turns):
            position = turns.at_start_of_game(saved.position, len(boards[0].layout.start))
            saved = Game(opening.seed, boards[0].source, position) if opening.on_screen else None
        self._driver.step([replace(opening, boards=tuple(board.source for board in boards), saved=saved)], opening.t)

    def _publish(self) -> None:
        by_game, entries = self.by_game(), self._ranking.shelf.entries
        games = dict.fromkeys((*(entry.board.layout.game for entry in entries), *by_game))
        chosen = next((board.key for board in by_game.values()), None)
        layouts = tuple(by_game[game].layout for game in games if game in by_game)
        shelf = tuple(entry.listed for entry in entries)
        self._link.update(self._link.topics.layout, Layouts(layouts, shelf, chosen))


def _holds_just(opening: Opening, boards: list[Board]) -> bool:
    return len(opening.boards) == len(boards) and all(board.source in opening.boards for board in boards)


def _share_a_start(one: Board, other: Board) -> bool:
    return not set(one.layout.start).isdisjoint(other.layout.start)


def _with_shared_starts(entries: Sequence[ShelfEntry]) -> list[str]:
    uses = Counter(cell for entry in entries for cell in entry.board.layout.start)
    return [entry.board.key for entry in entries if any(uses[cell] > 1 for cell in entry.board.layout.start)]
