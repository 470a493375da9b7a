"""Whatever the sensors, the buttons and the parent do, no slip wins, and obeying or playing on leads back."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from appliance.errors import Refused
from appliance.files.openings import check_opening
from appliance.games.board import START, Player
from appliance.referee import inputs, turns
from appliance.referee.events import (
    CardChosen,
    CardsSet,
    Magic,
    Moved,
    Placed,
    Redone,
    Slipped,
    Swapped,
    Undone,
    Withdrawn,
    Won,
)
from appliance.referee.table import Table
from tests.games.boards import loop, wood
from tests.referee.tabletop import Tabletop
from tests.support.repeatable import seeds
from tools.referee_score.judge import is_won_in_absence

BOARDS = {"loop": loop(), "wood": wood()}


def cases(count, *known):
    """`known` are those that once went wrong. They run every time, with a quarter of the others."""
    fresh = [(name, seed) for seed in seeds(count) for name in BOARDS]
    marks = dict.fromkeys(fresh, pytest.mark.long) | dict.fromkeys([*known, *fresh[: len(fresh) // 4]], ())
    params = [pytest.param(BOARDS[name], seed, id=f"{name}-{seed}", marks=marks[name, seed]) for name, seed in marks]
    return pytest.mark.parametrize(("board", "seed"), params)


def make_noise(table, random, wishes=(), on=None):
    layout = table.board.layout
    cells = [*layout.start, *(space.cell for space in layout.track), *sum(layout.areas.values(), ()), 66]
    on = on or set(random.sample(layout.start, random.randint(1, 4)))
    for cell in sorted(on):
        table.sense(cell, True)
    for _ in range(random.randint(5, 90)):
        table.wait(random.choice([0.01, 0.05, 0.3, 0.3, 1, 1, 3, 3, 7, random.choice([1, 1, 100])]))
        chance = random.random()
        if chance < 0.1:
            table.press(random.choice(["dice", "slipper"]), down=random.choice([None, None, True, False]), then_s=0)
        elif chance < 0.2 and wishes:
            with suppress(Refused):
                table.ask(random.choice(wishes))
        else:
            # Mostly as many magnets as pieces, and mostly a little way ahead, so that many moves are legal.
            lifted = random.sample(sorted(on), min(len(on), random.choice([1, 1, 1, 1, 2, 0])))
            ahead = [cells[(cells.index(cell) + random.randint(0, 7)) % len(cells)] for cell in lifted]
            for cell in [*lifted, *(ahead if random.random() < 0.9 else random.sample(cells, random.randint(0, 2)))]:
                on ^= {cell}
                table.sense(cell, cell in on)
                table.wait(random.choice([0.01, 0.1, 0.5]))
    table.press("dice", down=False)
    return on


def do_as_asked(table):
    for _ in range(40):
        table.wait(8)
        if not table.state.attention:
            return
        guidance, attention = table.state.guidance, table.state.attention
        if guidance and guidance.why == "not_felt" and guidance.to_cell is None:
            continue
        on_start = (cell for cell in attention.stray if cell in table.board.layout.start)
        lift = guidance.from_cell if guidance else next(on_start, attention.stray[0])
        put = guidance.to_cell if guidance else next(iter(attention.missing), None)
        for cell, on in ((lift, False), (put, True)):
            if cell is not None:
                assert (cell in table.table.scene.occupied) != on
                table.sense(cell, on)
                table.wait(0.6)
    raise AssertionError(f"still asking: {table.state}")


def as_player(player):
    return Player(player.seat, player.at, player.cards or (), player.transformed or ())


def check_lawful(table, *, slips):
    """Each change is a move that some draw gives, from where the last step left the pieces, or is told as a slip."""
    board, earlier = table.board, {}
    assert not is_won_in_absence(table.updates)
    for before, update in pairwise(table.updates):
        was, now = before.scene.state, update.scene.state
        assert now.revision >= was.revision
        spaces = [p.at for p in now.players if not (p.out or p.unfelt) and isinstance(p.at, int) and p.at != START]
        assert len(spaces) == len(set(spaces))
        kinds = {type(event) for event in update.events}
        slipped = {event.seat for event in update.events if isinstance(event, Slipped)}
        assert not slipped or (slips == "follow" and set(now.finished) <= set(was.finished)), update
        base = earlier if Withdrawn in kinds else {player.seat: player for player in was.players}
        if now.game_id != was.game_id or kinds & {Undone, Redone, Placed, CardChosen, CardsSet, Swapped}:
            continue
        moved = {event.seat for event in update.events if isinstance(event, Moved)}
        wished = {event.seat for event in update.events if isinstance(event, Magic)}
        assert Won not in kinds or moved or Magic in kinds
        for player in (player for player in now.players if player.seat not in slipped):
            old = as_player(base[player.seat]) if player.seat in base else Player(player.seat)
            unfelt = {other.seat for other in base.values() if other.unfelt}
            others = [o for o in base.values() if o.seat != player.seat and not (o.out or o.unfelt)]
            blockers = [{o.at for o in others}, {o.at for o in others if o.seat not in was.finished}]
            blockers += [blockers[0] | {place} for place in board.places] if unfelt else []
            if player.seat in moved & unfelt:
                allowed = [replace(old, at=player.at), board.arrive(old, player.at).player]
            elif player.seat in moved:
                allowed = [board.move(old, draw, taken).player for draw in board.draws for taken in blockers]
            elif Magic in kinds and (player.seat == was.slipper or (Withdrawn in kinds and player.seat in wished)):
                allowed = [old.transform(card) for card in old.everyday_cards]
            else:
                allowed = [old]
            assert as_player(player) in allowed, update
        earlier = base if moved else earlier


def check_play_goes_on(table):
    scene = table.table.scene
    if scene.state.phase != "playing" or scene.state.put_away:
        return
    for player in scene.state.players:
        if player.unfelt and not player.out:  # it turns up
            places = turns.possible_places(table.board, table.updates[-1].saved.position, player.seat)
            table.sense(next(c for at in places for c in table.board.cells_of(at) if c not in scene.occupied), True)
            do_as_asked(table)
    taken = table.state.turns_taken
    for _ in range(20):
        table.press("dice")
        scene = table.table.scene
        if scene.path or scene.state.turns_taken > taken:
            break
    if scene.path:
        table.sense(scene.cells[scene.movers[0]], False)
        table.wait(0.6)
        end = table.board.layout.start if scene.path[-1] in table.board.layout.start else [scene.path[-1]]
        table.sense(next(cell for cell in end if cell not in table.table.scene.occupied), True)
        table.wait(4)
    assert table.state.turns_taken > taken


def play_on(table, on, random):
    """Nobody listens. Pieces are put anywhere, and take turns. Returns where those are that have had two."""
    board = table.board
    places, players = {cell: at for at in board.places for cell in board.cells_of(at)}, len(table.state.players)
    for cell in sorted(on):
        table.sense(cell, False)
    table.wait(random.choice([0.5, 6]))
    free = [cell for cell, place in places.items() if not board.has_won(Player(0, place)) and place != START]
    cells = random.sample(free, min(players, len(table.state.players)))
    for cell in cells:
        table.sense(cell, True)
        table.wait(1)
    moves = Counter()
    for turn in range(4 * len(cells)):
        mine = turn % len(cells)
        taken = [places[cell] for cell in cells]
        ends = [board.move(Player(0, taken[mine]), draw, taken).player for draw in board.draws]
        ends = [end.at for end in ends if not board.has_won(end) and end.at not in (START, taken[mine])]
        if not ends:
            continue
        table.wait(6)
        table.sense(cells[mine], False)
        table.wait(0.7)
        cells[mine] = next(cell for cell in board.cells_of(random.choice(ends)) if cell not in cells)
        table.sense(cells[mine], True)
        moves[mine] += 1
    table.wait(6)
    table.press("dice")
    return [places[cells[mine]] for mine in moves if moves[mine] > 1]


@cases(
    12,
    ("wood", 1),  # a piece that joined and left without end
    ("wood", 3),  # a slip stood on a space that another piece had taken since
    ("wood", 11),  # a correction that won
)
def test_after_any_noise_doing_as_asked_returns_to_a_game(board, seed):
    table = Tabletop(board, seed=seed)
    make_noise(table, Random(seed))
    do_as_asked(table)
    check_play_goes_on(table)
    check_lawful(table, slips="follow")


@cases(
    7,
    ("loop", 62),  # a wish that came back after the next move
)
def test_with_insist_only_what_the_rules_can_reach_is_published(board, seed):
    table = Tabletop(board, seed=seed, rules=inputs.HouseRules(slips="insist"))
    make_noise(table, Random(seed))
    do_as_asked(table)
    check_play_goes_on(table)
    check_lawful(table, slips="insist")


@cases(
    7,
    ("loop", 0),  # a piece that was taken for a spare, move after move
    ("loop", 2347840),
)
def test_after_any_noise_playing_on_returns_to_a_game(board, seed):
    random = Random(seed)
    while True:  # until the noise leaves a game to play on
        table = Tabletop(board, seed=seed)
        on = make_noise(table, random)
        table.wait(8)
        if table.state.phase == "playing" and not table.state.put_away:
            break
    places = play_on(table, on, random)
    assert Counter(places) <= Counter(player.at for player in table.state.players)
    check_lawful(table, slips="follow")


WISHES = [
    *[inputs.Undo(), inputs.Undo(3), inputs.SkipTurn(), inputs.ChooseCard("pumpkin"), inputs.StartNewGame()],
    *[inputs.Pause(), inputs.Resume(), inputs.Resume()],
    *(inputs.PlacePiece(seat, at) for seat, at in enumerate([0, 5, "bench", 20])),
    *[inputs.CarryOn(), inputs.SwapPieces(0, 2), inputs.SwapPieces(1, 3), inputs.SetCards(0, ("mice",))],
    *(inputs.RemovePlayer(seat) for seat in range(4)),
]


@cases(
    12,
    ("loop", 56),  # a count that never ended
    ("wood", 8616),  # Dice lit no path
)
def test_the_same_holds_with_a_parent_pressing_everything(board, seed):
    table = Tabletop(board, seed=seed)
    make_noise(table, Random(seed), WISHES)
    table.ask(inputs.Resume())
    do_as_asked(table)
    check_play_goes_on(table)
    check_lawful(table, slips="follow")


@cases(8)
def test_any_noise_in_any_way_leaves_a_game_that_can_be_stored_and_played_on(board, seed):
    random = Random(seed)
    table = Tabletop(board, seed=seed, rules=inputs.HouseRules(way=random.choice(["short", "together"])))
    if has_friend := random.random() < 0.5:
        table.join("blue")
        table.wait(5)
        table.press("slipper")
    make_noise(table, random, WISHES, on={table.cells["blue"]} if has_friend else None)
    table.ask(inputs.Resume())
    do_as_asked(table)
    table.wait(200)
    check_play_goes_on(table)
    for saved in [update.saved for update in table.updates if update.needs_saving][::-8]:
        check_opening(inputs.Opening(0.0, (board.source,), seed, saved=saved))


@cases(
    6,
    ("loop", 347),  # a refused request, after which a piece joined
)
def test_a_kept_trace_replays_exactly_from_each_of_its_openings(board, seed):
    live = Tabletop(board, seed=seed)
    make_noise(live, Random(seed), WISHES)
    trace = live.table.take_trace()
    states = [(update.t, update.scene.state) for update in live.updates if update.state_changed]
    for start in (index for index, line in enumerate(trace) if isinstance(line, inputs.Opening)):
        again = Table(trace[start])
        for line in trace[start + 1 :]:
            again.feed(line)
        again.advance(live.now)
        replayed = [(update.t, update.scene.state) for update in again.take_updates() if update.state_changed]
        assert replayed == states[-len(replayed) :]
