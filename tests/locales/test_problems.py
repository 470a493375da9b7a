"""Each refusal and fault stands once, in problems.ftl, and the code names it."""

import ast
import re
from pathlib import Path

import appliance
from appliance.errors import phrase
from appliance.locales.messages import Messages

PACKAGE = Path(appliance.__file__).parent
CATALOG = dict(re.findall(r"^problem-(\S+) =(.*)", (PACKAGE / "locales/en/problems.ftl").read_text(), re.MULTILINE))
VARIABLES = {name: set(re.findall(r"\$(\w+)", text)) for name, text in CATALOG.items()}


def phrases_in_the_code():
    """Yield the names in the catalog that each call could give, its variables, and where it is."""
    for file in PACKAGE.rglob("*.py"):
        text = file.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(text)) if "phrase(" in text and file.name != "tunes.py" else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "phrase":
                parts = getattr(node.args[0], "values", node.args[:1])
                pattern = "".join(part.value if isinstance(part, ast.Constant) else r"\w+" for part in parts)
                names = [name for name in CATALOG if re.fullmatch(pattern, name)]
                yield names, {keyword.arg for keyword in node.keywords}, f"{file.name}:{node.lineno}"


def test_the_code_and_the_catalog_have_the_same_phrases_with_the_same_variables():
    unused = set(CATALOG)
    for names, variables, place in phrases_in_the_code():
        fitting = {name for name in names if VARIABLES[name] == variables}
        assert fitting, place
        unused -= fitting


def test_the_game_process_words_each_as_fluent_does():
    messages = Messages()
    for name, variables in VARIABLES.items():
        values = {variable: f"<{variable}>" for variable in variables}
        assert str(phrase(name, **values)) == messages(f"problem-{name}", **values)
