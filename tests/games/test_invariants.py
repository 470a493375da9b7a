from random import Random

from hypothesis import given
from hypothesis import strategies as st

from appliance.games.board import START, Player
from tests.support.repeatable import examples
from tools.referee_score.boards import random_board


@examples(60)
@given(st.sampled_from(["cinderella", "pooh"]), st.integers(0, 10**6), st.integers(1, 4))
def test_every_game_ends_with_no_space_shared_and_no_card_lost(game, seed, seats):
    board, random = random_board(game, seed), Random(seed)
    players = [Player(seat) for seat in range(seats)]
    for turn in range(20_000):
        before = players[turn % seats]
        move = board.move(before, random.choice(board.draws), {other.at for other in players if other is not before})
        after = move.player.transform(move.player.everyday_cards[0]) if move.may_press_slipper else move.player
        players[after.seat] = after
        spaces = [player.at for player in players if isinstance(player.at, int) and player.at != START]
        assert len(spaces) == len(set(spaces))
        assert after.at in board.places and (game != "pooh" or board.can_rest(after.at))
        assert after.cards[: len(before.cards)] == before.cards
        assert set(before.transformed) <= set(after.transformed) <= set(after.cards)
        if board.has_won(after):
            return
    raise AssertionError("nobody won")
