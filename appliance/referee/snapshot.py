"""Makes the `State` and the `Scene` out of a session."""

from msgspec import UNSET
from msgspec.structs import replace

from appliance.games.layout import Layout
from appliance.referee import friend, guide, parent, play, taps, turns, ways
from appliance.referee.game import Game
from appliance.referee.position import Position
from appliance.referee.prompts import nobody_is_called
from appliance.referee.session import Session
from appliance.referee.state import PlayerState, Scene, State


def what_is_shown(session: Session) -> object:
    """Return a cheap key that changes whenever the state or the scene does."""
    referee, asking = session.referee, session.referee.guide
    cells = [(piece.cell, piece.down) for piece in referee.best.pieces]
    questions = asking.attention, asking.guidance, referee.offers_a_friend
    return referee.game, cells, questions, session.phases, session.occupied, session.shelved, session.on_screen


def state_of(session: Session) -> State:
    """Return the state, with no revision yet."""
    game, asking, phases = session.referee.game, session.referee.guide, session.phases
    position, layout = game.position, game.board.layout
    empty = State(paused=phases.play == "paused", bedtime=phases.bedtime, way=position.way)
    if not position.players:
        return empty
    called, drawn = _called(game) if game.turns else (), friend.drawn_move(game)
    draw = drawn.draw if drawn and position.draw is None else position.draw
    lights = (position.friend.player.seat,) if position.friend else ()
    return replace(
        empty,
        game=layout.game,
        phase="won" if position.finished else "playing" if game.turns else "lobby",
        turn=called[0] if len(called) == 1 else None,
        winner=position.finished[0] if position.finished else None,
        players=players_of(position, layout),
        game_id=game.game_id,
        order=position.order + lights if position.order else (),
        finished=position.finished,
        turns_taken=len(game.turns),
        can_redo=parent.can_redo(game),
        again=position.again and called == (position.last_seat,),
        roll=draw if isinstance(draw, int) else None,
        disc=draw if isinstance(draw, str) else None,
        slipper=position.slipper_seat,
        card_choice=parent.card_choice(position),
        put_away=game.put_away,
        cards_to_win=ways.cards_to_win(game.board, position.way),
        finish_at=ways.finish_at(game.board, position.way),
        time_left=ways.time_left(game.board, position),
        time_allowed=ways.time_allowed(game.board, position),
        helper=None if called == lights else turns.helper_of(position),
        attention=asking.attention,
        guidance=asking.guidance,
        question="new_game" if asking.asks_new_game else "friend" if session.referee.offers_a_friend else None,
    )


def players_of(position: Position, layout: Layout) -> tuple[PlayerState, ...]:
    return tuple(
        PlayerState(
            player.seat,
            player.at,
            player.cards if layout.cards else UNSET,
            player.transformed if layout.cards else UNSET,
            away=player.seat in position.away,
            out=player.seat in position.out,
            light=player not in position.players,
            unfelt=turns.open_turn_of(position, player.seat) is not None,
            arrived=player.seat in position.arrived,
        )
        for player in position.everyone
    )


def scene_of(session: Session, scene: Scene) -> Scene:
    """Return `scene` with the session's part filled in."""
    game = session.referee.game
    position = game.position
    scene = replace(scene, occupied=frozenset(session.occupied), asleep=session.phases.wakefulness == "asleep")
    scene = replace(scene, on_screen=session.on_screen)
    if not position.players:
        return scene
    movers, best = _called(game), session.referee.best
    cells = taps.cells_of(game) if session.on_screen else guide.home_cells(game, best)
    felt = {seat: cell for seat in cells if (cell := best.pieces[seat].cell) is not None}
    scene = replace(scene, felt=dict(cells) if session.on_screen else felt)
    drawn = play.shown_move(game) if movers and position.draw is not None else friend.drawn_move(game)
    if light := position.friend and position.friend.player:
        cells[light.seat] = game.board.layout.cell_of(light.at, light.seat)
    if movers and position.warned:
        movers += position.warned + turns.present_movers(turns.past_absent(position, position.warned + position.away))
    return replace(
        scene,
        layout=game.board.layout,
        cells=cells,
        movers=tuple(dict.fromkeys((drawn.player.seat, *movers) if drawn else movers)),
        path=play.cells_along(game.board, drawn) if drawn else (),
        can_carry_on=session.referee.can_carry_on,
        round=position.turn_number // len(position.everyone),
    )


def _called(game: Game) -> tuple[int, ...]:
    if (seat := friend.due_seat(game.position)) is not None:
        return (seat,)
    return () if nobody_is_called(game) else turns.present_movers(game.position)


def same_revision(one: State, other: State) -> bool:
    """Whether they differ at most in what the board is asking for."""
    asking = {"attention": None, "guidance": None, "question": None}
    return replace(one, revision=0, **asking) == replace(other, revision=0, **asking)
