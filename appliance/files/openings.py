"""Checks on a trace's opening line. The referee trusts its boards, rules and saved games, and a file could hold any."""

from collections.abc import Collection
from typing import Any

from appliance.errors import BadInput
from appliance.games.board import Board, Player
from appliance.games.catalog import stored_board
from appliance.games.layout import MAX_CELLS, SEAT_COUNT
from appliance.referee.game import Game
from appliance.referee.inputs import HouseRules, Opening
from appliance.referee.position import Position

MAX_BOARDS = 130
_SEATS = range(SEAT_COUNT)
_LARGEST_NUMBER = 2**63


def check_opening(opening: Opening) -> None:
    if not opening.boards:
        raise BadInput('"boards" is empty. Remove the line, or give a board.')
    if len(opening.boards) > MAX_BOARDS:
        raise BadInput(f'"boards" has more than the limit of {MAX_BOARDS}. Give one for each Start.')
    for source in opening.boards:
        _board_of(source, "boards")
    for key, number in (("seed", opening.seed), ("revision", opening.revision)):
        if not 0 <= number < _LARGEST_NUMBER:
            raise BadInput(f'"{key}" is out of range. Give a whole number from 0 to {_LARGEST_NUMBER - 1}.')
    check_rules(opening.rules)
    for key, game in (("saved", opening.saved), ("shelved", opening.shelved)):
        if game and not _is_possible(game, _board_of(game.source, key)):
            raise BadInput(f'"{key}" holds a position that its board does not have. Export the trace again.')


def check_rules(rules: HouseRules) -> None:
    if not 0 <= rules.magic_chance <= 1:
        raise BadInput(f'"magic_chance" cannot be {rules.magic_chance}. Give a number from 0 to 1.')
    if len(rules.ignored_cells) > MAX_CELLS or not all(0 <= cell < MAX_CELLS for cell in rules.ignored_cells):
        raise BadInput(f'"ignored_cells" must be a list of cells, each from 0 to {MAX_CELLS - 1}.')
    if rules.first_seat not in (None, *_SEATS):
        raise BadInput(f'"first_seat" must be null, or a seat from 0 to {SEAT_COUNT - 1}.')


def _board_of(source: dict[str, Any], key: str) -> Board:
    try:
        return stored_board(source)
    except BadInput as error:
        raise BadInput(f'"{key}": {error}') from None


def _is_possible(game: Game, board: Board) -> bool:
    """Whether each position fits the board. Moves are not checked, as a parent may place a piece anywhere."""
    seats = [player.seat for player in game.position.players]
    undone = [turn for undo in game.undone for turn in undo.turns]
    earlier = [*(turn.position for turn in (*game.turns, *undone)), *(undo.position for undo in game.undone)]
    if game.open_move:
        earlier.append(game.open_move.before)
        if not game.turns or game.open_move.seat not in seats:
            return False
    return (
        0 <= game.seed < _LARGEST_NUMBER
        and all(turn.seat in seats for turn in game.turns)
        and all(_fits(position, board, seats) for position in (game.position, *earlier))
        and all(drawn in board.draws for key, drawn in game.drawn.items() if key.startswith("draw"))
    )


def _fits(position: Position, board: Board, seats_now: Collection[int]) -> bool:
    players, friend = {player.seat: player for player in position.everyone}, position.friend
    # One who has not played yet may have changed bays since.
    seats = players.keys() & {*seats_now, *([friend.player.seat] if friend else [])}
    waiting = (position.warned, position.away, position.passed, position.resting)
    groups = (position.order, position.finished, position.out, *waiting)
    presser = players.get(position.slipper_seat) if position.slipper_seat is not None else None
    return (
        _are_some_of([player.seat for player in position.everyone], range(len(board.layout.start)))
        and all(_are_some_of(group, _SEATS) for group in groups)
        and players.keys() >= set(position.order)
        and seats >= {*position.finished, *position.arrived, *position.helpers}
        and {None, *seats} >= {position.last_seat, position.slipper_seat, position.magic_seat}
        and (position.next_slipper_seat is None or _may_wish(players.get(position.next_slipper_seat)))
        and _are_some_of([turn.seat for turn in position.open_turns], players)
        and all(turn.origins and set(turn.origins) <= set(board.places) for turn in position.open_turns)
        and position.behind in (None, *(player.seat for player in position.players))
        and (friend is None or (len(position.players) == 1 and friend.draw in (None, *board.draws)))
        and 0 <= position.turn_number < _LARGEST_NUMBER
        and position.draw in (None, *board.draws)
        and all(player.at in board.places for player in position.everyone)
        and all(_are_some_of(player.cards, board.layout.cards) for player in position.everyone)
        and all(_are_some_of(player.transformed, player.cards) for player in position.everyone)
        and (presser is None or _may_wish(presser))
        and position.chosen_card in (None, *(presser.everyday_cards if presser else ()))
        and (position.magic_seat is None or bool(players[position.magic_seat].transformed))
    )


def _may_wish(player: Player | None) -> bool:
    return bool(player and player.everyday_cards)


def _are_some_of(items: Collection[object], known: Collection[object]) -> bool:
    """Whether each item is known, and none is there twice."""
    return len(set(items).intersection(known)) == len(items)
