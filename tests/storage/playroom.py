"""Games played by the real rules, straight into a Store, on clocks that jump."""

import random
from datetime import UTC, datetime
from functools import cache

from msgspec.structs import replace

from appliance.files.boards import shipped_boards
from appliance.games.board import Player
from appliance.referee.game import Game
from appliance.referee.position import Position, Turn
from appliance.referee.state import Scene, State
from appliance.referee.update import Update
from appliance.storage.database import FILE_NAME
from appliance.storage.history import read_page
from appliance.storage.store import Store

NOON = datetime(2027, 2, 10, 12, tzinfo=UTC)


@cache
def board_of(game):
    return next(board for board in shipped_boards() if board.layout.game == game)


def after_a_turn(game):
    board, position = game.board, game.position
    index = len(game.turns) % len(position.players)
    players = list(position.players)
    draw = random.Random(game.seed * 10_000 + len(game.turns)).choice(board.draws)
    move = board.move(players[index], draw, {other.at for other in players if other is not players[index]})
    player = players[index] = (
        move.player.transform(move.player.everyday_cards[0]) if move.may_press_slipper else move.player
    )
    finished = position.finished or ((player.seat,) if board.has_won(player) else ())
    position = replace(position, players=tuple(players), finished=finished, turn_number=len(game.turns) + 1)
    return replace(game, position=position, turns=(*game.turns, Turn(player.seat, "move", position)))


def totals(store):
    """Return how many games there are, and by child how many she has played and won."""
    count, scores = (
        store.file.read(lambda connection, query=query: connection.execute(query).fetchall())
        for query in ("SELECT count(*) FROM games", "SELECT * FROM scores")
    )
    return count[0][0], {child: (played, won) for child, played, won in scores}


class Playroom:
    def __init__(self, state_dir):
        self.state_dir = state_dir
        self.file = state_dir / FILE_NAME
        self.now = NOON
        self.t = 0.0
        self.games_begun = 0
        self.simulated = False
        self._open()

    def restart(self):
        self.store.close()
        self.t = 0.0
        self._open()

    def begin(self, game="cinderella", seats=(0, 2)):
        self.games_begun += 1
        lobby = Position(tuple(Player(seat) for seat in seats))
        self.save(Game(self.games_begun, board_of(game).source, lobby))

    def take_turns(self, count, each_s=10):
        for _ in range(count):
            self.t += each_s
            self.save(after_a_turn(self.game))
        return self.game

    def play_to_a_win(self, game="cinderella", seats=(0, 2)):
        """All but the first turn are saved at once, to spare the tests a sync for each."""
        self.begin(game, seats)
        played = self.take_turns(1)
        while not played.position.finished:
            played = after_a_turn(played)
        self.t += 60
        self.save(played)
        return played

    def save(self, game, shelved=None, paused=False, receipts=()):
        self.game = game
        self.revision += 1
        update = Update(
            self.t,
            Scene(State(self.revision, paused=paused)),
            needs_saving=True,
            saved=game,
            shelved=shelved,
            simulated=self.simulated,
        )
        self.store.save([update], self.revision * 2, receipts)

    def history(self):
        return [summary for summary, _ in self.store.file.read(lambda connection: read_page(connection, 100)).values()]

    def _open(self):
        self.store = Store(self.state_dir, lambda: self.now)
        self.game, self.revision = self.store.saved_games()[0], self.store.documents.bookmark.revision
