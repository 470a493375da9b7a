"""What is particular to a game stays in its folder."""

import ast
import re
import subprocess
import sys
from pathlib import Path

from appliance.games.catalog import GAMES
from appliance.games.layout import SEAT_COLORS
from appliance.locales.messages import Messages

ROOT = Path(__file__).parents[2]
ALSO_A_PLAIN_WORD = {"envelope"}
"""MQTT messages have one too, so it counts only as a whole string or as the end of a name in one."""


def forbidden_names():
    """The tag `godmother`, the key `slipper` and the seats' colors belong to the public interface, and to no game.

    "Race" is also the word for any game without cards.
    """
    ids = {name for game, package in GAMES.items() for name in (game, *package.pieces, *package.cards)}
    words = Messages()
    places = {words("special-trap").split()[0], words("special-pole"), "Winnie"}
    anywhere = "|".join((ids | places) - {*SEAT_COLORS, "race"} - ALSO_A_PLAIN_WORD)
    return re.compile(rf"(?<![a-z])({anywhere})(?![a-z])|[\"'-]({'|'.join(ALSO_A_PLAIN_WORD)})[\"']", re.IGNORECASE)


def without_help(path):
    text = path.read_text(encoding="utf-8")
    if path.parent.name == "cli":
        for node in ast.parse(text).body:
            if isinstance(node, ast.FunctionDef) and node.name == "command":
                text = text.replace(ast.get_docstring(node, clean=False), "")
    return text


def test_no_code_outside_a_games_folder_names_a_game_a_card_or_a_character():
    files = [path for top in ("appliance", "sounds") for path in (ROOT / top).rglob("*")]
    code = [path for path in files if path.suffix in (".py", ".js", ".ts", ".css", ".html")]
    names = forbidden_names()
    naming = {path for path in code if names.search(without_help(path))}
    inside = {path for path in code if any(game.folder in path.parents for game in GAMES.values())}
    assert naming & inside
    assert naming - inside == set()


def test_the_rules_load_without_the_art_the_sounds_or_the_words():
    program = "import sys, appliance.games.catalog; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[1] for name in loaded if name.startswith("appliance.")} == {"conversion", "errors", "games"}
    assert not [name for name in loaded if name.startswith("fluent") or name.endswith((".art", ".narration"))]
