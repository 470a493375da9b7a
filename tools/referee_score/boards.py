"""Random playable boards, so that the referee is never scored only on those that it was built with."""

from random import Random
from typing import Any

from appliance.errors import BadInput
from appliance.games.board import Board
from appliance.games.catalog import parse_board
from appliance.games.cinderella.rules import CARDS, GODMOTHER
from appliance.games.layout import CELL_COUNT, COLUMNS, DISC_COLORS, ROWS
from appliance.games.pooh.rules import CHARACTERS


def random_board(game: str, seed: int) -> Board:
    random = Random(seed)
    while True:
        try:
            return parse_board({"format": 1, "game": game, "name": f"Random {seed}", **_GAMES[game](random)})
        except BadInput:
            continue


def _cells(random: Random) -> list[int]:
    """The whole base in one winding line, along the rows or down the columns."""
    if random.random() < 0.5:
        lines = [list(range(row * COLUMNS, (row + 1) * COLUMNS)) for row in range(ROWS)]
    else:
        lines = [list(range(column, CELL_COUNT, COLUMNS)) for column in range(COLUMNS)]
    cells = [cell for index, line in enumerate(lines) for cell in (line[::-1] if index % 2 else line)]
    return cells[::-1] if random.random() < 0.5 else cells


def _cinderella(random: Random) -> dict[str, Any]:
    cells = _cells(random)
    pictures = [*CARDS * random.randint(2, 4), *[GODMOTHER] * random.randint(4, 12), *[None] * random.randint(0, 5)]
    random.shuffle(pictures)
    spaces = zip(cells[4:], pictures, strict=False)
    track = [{"cell": cell, "picture": picture} if picture else {"cell": cell} for cell, picture in spaces]
    return {"start": cells[:4], "track": track}


def _pooh(random: Random) -> dict[str, Any]:
    cells, length = _cells(random), random.randint(30, 66)
    colors = DISC_COLORS[: random.randint(5, 7)]
    painted = [color for _ in range(length) for color in random.sample(colors, len(colors))]
    track: list[dict[str, Any]] = [{"cell": cells[4 + index], "color": painted[index]} for index in range(length)]
    specials: list[dict[str, Any]] = [
        {"special": "party", "color": "blue"},
        {"special": "party", "color": "red"},
        {"special": "bench", "color": "orange"},
        {"special": "trap"},
    ]
    for _ in range(random.randint(1, 4)):
        only = {"only": random.sample(CHARACTERS, 2)} if random.random() < 0.6 else {}
        specials.insert(random.randint(0, 4), {"special": "advance", "to_color": random.choice(colors), **only})
    bridge, *others = sorted(random.sample(range(length - 3), len(specials) + 1))
    track[bridge] |= {"special": "bridge", "to_cell": track[min(bridge + random.randint(3, 12), length - 3)]["cell"]}
    for index, special in zip(others, specials, strict=True):
        track[index] |= special
    for space, color in zip(track[-2:], random.sample(("red", "blue"), 2), strict=True):
        space |= {"special": "pole", "color": color}
    bag = {color: random.randint(3, 7) for color in colors}
    return {"start": cells[:4], "party": cells[-4:], "bench": cells[-8:-4], "bag": bag, "track": track}


def _race(random: Random) -> dict[str, Any]:
    """One in four has a bag. About a fifth of the spaces are special."""
    cells, length = _cells(random), random.randint(12, 50)
    track: list[dict[str, Any]] = [{"cell": cell} for cell in cells[4 : 4 + length]]
    for index in random.sample(range(length - 1), length // 5):
        track[index]["special"] = random.choice(("jump", "jump", "miss_turn", "again"))
        if track[index]["special"] == "jump":
            far_end = index + random.choice((-1, 1)) * random.randint(2, 9)
            track[index]["to_cell"] = track[max(0, min(far_end, length - 2))]["cell"]
    track[-1]["special"] = "goal"
    if random.random() >= 0.25:
        return {"start": cells[:4], "die": random.randint(2, 6), "track": track}
    colors = DISC_COLORS[: random.randint(3, 6)]
    painted = (color for _ in range(length) for color in random.sample(colors, len(colors)))
    track = [space | {"color": color} for space, color in zip(track, painted, strict=False)]
    return {"start": cells[:4], "bag": dict.fromkeys(colors, 4), "track": track}


_GAMES = {"cinderella": _cinderella, "pooh": _pooh, "race": _race}
