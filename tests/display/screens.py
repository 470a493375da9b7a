"""Every screen of both games, each as the MQTT messages that bring it about.

`python -m tests.display.screens FOLDER` saves them all, at both sizes, to be looked at.
"""

import json
import sys
from functools import cache
from pathlib import Path

import msgspec
import pygame

from appliance.display.model import DisplayModel
from appliance.display.screen import Screen
from appliance.files.boards import shipped_boards
from appliance.games.board import Player
from appliance.locales.messages import Messages
from appliance.referee.game import Game
from appliance.referee.inputs import HouseRules
from appliance.referee.position import Friend, Position
from appliance.referee.state import Scene, State
from appliance.referee.update import Update
from appliance.view.viewer import Viewer

ENGLISH = Messages()
SIZES = ((800, 480), (1920, 1080))
LAYOUTS = {board.layout.game: board.layout for board in shipped_boards()}
ALL_CARDS = list(LAYOUTS["cinderella"].cards)
PLAYERS = {
    "cinderella": [
        {"seat": 0, "at": 4, "cards": ["pumpkin", "mice", "envelope"], "transformed": ["envelope"]},
        {"seat": 1, "at": 14, "cards": ["bruno", "cinderella"], "transformed": ["bruno", "cinderella"]},
        {"seat": 2, "at": 20, "cards": ["mice"], "transformed": []},
    ],
    "pooh": [{"seat": 0, "at": 8}, {"seat": 1, "at": 15}, {"seat": 2, "at": "party"}, {"seat": 3, "at": 30}],
}


def cell(game, space):
    return LAYOUTS[game].track[space - 1].cell


def state(game, **changes):
    players = PLAYERS[game]
    order = [player["seat"] for player in players]
    return "state", {"game": game, "phase": "playing", "turn": 1, "players": players, "order": order, **changes}


def view_for(state, path=(), **scene):
    """The view that a board would publish with this state."""
    state = msgspec.convert(state, State)
    layout = LAYOUTS.get(state.game)
    players = {p.light: [] for p in state.players}
    for each in state.players:
        players[each.light].append(Player(each.seat, each.at))
    position = Position(tuple(players.get(False, ())), friend=next(map(Friend, players.get(True, ())), None))
    cells = {each.seat: layout.cell_of(each.at, each.seat) for each in state.players}
    movers = tuple(seat for seat in cells if seat not in state.order) if state.turn is None else (state.turn,)
    scene = Scene(state, layout, cells=cells, movers=movers, path=tuple(path), **scene)
    view = Viewer().follow([Update(0.0, scene, saved=Game(0, {}, position))], HouseRules())
    return "view", msgspec.to_builtins(view)


def published(messages):
    """The messages and, last, the view of the last state among them, unless they have one."""
    named = dict(messages)
    if "view" in named or "state" not in named:
        return list(messages)
    return [*messages, view_for(named["state"])]


def event(event_type, **fields):
    return "event", {"event_type": event_type, "seq": 1, **fields}


def _screens_of_both(game):
    on_start = [{**player, "at": 0, "cards": [], "transformed": []} for player in PLAYERS[game]]
    draw = {"roll": 4, "disc": None} if game == "cinderella" else {"roll": None, "disc": LAYOUTS[game].track[18].color}
    path = [cell(game, space) for space in range(PLAYERS[game][1]["at"] + 1, 19 + (game == "pooh"))]
    home = cell(game, PLAYERS[game][0]["at"])
    spare = {"seat": None, "from_cell": 44, "to_cell": None}
    astray = {"seat": 1, "from_cell": cell(game, 22)}
    return {
        "lobby": [state(game, phase="lobby", turn=None, order=[], players=on_start)],
        "alone": [state(game, turn=0, players=PLAYERS[game][:1])],
        "turn": [state(game)],
        "rolled": [
            state(game, **draw),
            event("rolled", seat=1, path=path, **draw),
            view_for(state(game, **draw)[1], path),
        ],
        "guidance": [state(game, guidance={"seat": 0, "from_cell": 22, "to_cell": home})],
        "miscounted": [state(game, guidance={**astray, "to_cell": path[-1], "why": "miscounted"}, **draw)],
        "out-of-turn": [state(game, guidance={**astray, "seat": 0, "to_cell": home, "why": "out_of_turn"})],
        "fallen": [state(game, guidance={"seat": 0, "from_cell": None, "to_cell": home})],
        "stray": [state(game, guidance=spare)],
        "in-the-way": [state(game, guidance=spare, attention={"missing": [44], "stray": [44]})],
        "question": [state(game, question="new_game")],
        "paused": [state(game, paused=True)],
        "celebration": [state(game, phase="won", winner=1), event("won", seat=1)],
        "won": [state(game, phase="won", winner=1, turn=None)],
    }


def _screens_of_the_ways(game):
    first, second, *others = PLAYERS[game]
    has_cards = game == "cinderella"
    short = {"way": "short", "cards_to_win": 3} if has_cards else {"way": "short", "finish_at": 26}
    together = {"way": "together", "time_left": 4, "time_allowed": 7, "cards_to_win": 5 if has_cards else None}
    three, five = ({"cards": ALL_CARDS[:count], "transformed": ALL_CARDS[:count]} for count in (3, 5))
    there = {**first, "arrived": True, **(five if has_cards else {"at": 43})}
    all_won = {**together, "phase": "won", "winner": 0, "turn": None, "players": [there, second, *others]}
    light = {**second, "at": first["at"], "light": True}
    return {
        "short": [state(game, **short)],
        "short-celebration": [
            state(game, **short, winner=1, players=[first, {**second, **(three if has_cards else {"at": 28})}]),
            event("won", seat=1),
        ],
        "together": [state(game, **together, players=[there, second, *others], helper=None if has_cards else 0)],
        "arrived": [state(game, **together, players=[there, second]), event("arrived", seat=0)],
        "time-up": [state(game, **together | {"time_left": 0}), event("time_up")],
        "together-celebration": [state(game, **all_won), event("won", seat=0, together=True)],
        "together-won": [state(game, **all_won, finished=[0, 1, 2, 3])],
        "friend": [state(game, players=[first, light])],
    }


SCREENS = {
    "no-game": [("state", {})],
    "offline": [state("pooh"), ("status", "offline")],
    "bedtime": [state("pooh", bedtime="over")],
    "put-away": [state("pooh", put_away=True)],
    "slipper-only": [view_for({}, slipper_only=True)],
    **{f"way-{way}": [("state", {"way": way}), event("way_chosen", way=way)] for way in ("classic", "short")},
    **{
        f"{game}-{name}": messages
        for game in PLAYERS
        for name, messages in (_screens_of_both(game) | _screens_of_the_ways(game)).items()
    },
    "cinderella-friend-offered": [state("cinderella", question="friend", turn=None, players=[{"seat": 0, "at": 0}])],
    "cinderella-friend-wishes": [
        state("cinderella", slipper=1, players=[PLAYERS["cinderella"][0], {**PLAYERS["cinderella"][1], "light": True}])
    ],
    "cinderella-gift": [state("cinderella"), event("gift", seat=0, to=1, card="mice")],
    "cinderella-present": [state("cinderella"), event("gift", seat=0, to=0, card=None, present=True)],
    "cinderella-card": [state("cinderella"), event("card_taken", seat=0, card="mice")],
    "cinderella-held": [state("cinderella"), event("card_already_held", seat=0, card="mice")],
    "cinderella-slipper": [state("cinderella", slipper=0)],
    "cinderella-magic": [state("cinderella"), event("magic", seat=1, card="cinderella")],
    "cinderella-mixed-up": [state("cinderella"), event("slipped", seat=0, slip="mixed_up")],
    "cinderella-dark": [state("cinderella"), event("dark", seat=0)],
    "cinderella-nothing": [state("cinderella"), event("nothing_to_transform", seat=1)],
    **{
        f"pooh-{special}": [
            state("pooh"),
            event("special", seat=0, special=special, from_cell=0, to_cell=cell("pooh", 8)),
        ]
        for special in ("bridge", "advance", "party", "bench", "trap")
    },
}


def deliver(model, messages, now_s=0.0):
    for name, payload in published(messages):
        model.receive(name, (payload if name == "status" else json.dumps(payload)).encode(), now_s)
    return model


def heard(messages, first=(), text=ENGLISH):
    model = DisplayModel(text)
    model.set_connected(True)
    deliver(model, first)
    return deliver(
        model, [("status", "online"), ("layout", {"boards": msgspec.to_builtins([*LAYOUTS.values()])}), *messages]
    )


@cache
def _screen(size):
    pygame.font.init()
    surface = pygame.Surface(size)
    return surface, Screen(surface)


def photograph(model, now_s=1.9, size=SIZES[0]):
    """The picture, and whether anything in it is moving."""
    surface, screen = _screen(size)
    moving = screen.draw(model, now_s)
    return surface.copy(), moving


if __name__ == "__main__":
    for width, height in SIZES:
        for name, messages in SCREENS.items():
            picture, _ = photograph(heard(messages), 2.5 if "rolled" in name else 1.9, (width, height))
            pygame.image.save(picture, Path(sys.argv[1], f"{height}-{name}.png"))
