"""Each refusal and fault stands once, in problems.ftl. The code names it, and the page knows it by its English."""

import ast
import re
from pathlib import Path

import appliance
from appliance.dashboard.page_catalog import english_problems
from appliance.errors import phrase

PACKAGE = Path(appliance.__file__).parent
CATALOG = dict(re.findall(r"^problem-(\S+) =(.*)", (PACKAGE / "locales/en/problems.ftl").read_text(), re.MULTILINE))
VARIABLES = {name: set(re.findall(r"\$(\w+)", text)) for name, text in CATALOG.items()}


def calls_of(function):
    for file in PACKAGE.rglob("*.py"):
        text = file.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(text)) if f"{function}(" in text and "appliance.errors" in text else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == function:
                yield node, f"{file.name}:{node.lineno}"


def test_each_phrase_that_the_code_names_is_in_the_catalog_and_is_given_its_variables():
    for call, place in calls_of("phrase"):
        for name in call.args:
            parts = getattr(name, "values", [name])
            pattern = "".join(part.value if isinstance(part, ast.Constant) else r"\w+" for part in parts)
            given = {keyword.arg for keyword in call.keywords}
            assert any(re.fullmatch(pattern, known) and given >= VARIABLES[known] for known in CATALOG), place


def test_no_refusal_is_written_out_in_the_code():
    for call, place in calls_of("Refused"):
        words = [part.value for part in getattr(call.args[0], "values", call.args) if isinstance(part, ast.Constant)]
        assert not "".join(words).strip(), place


def test_the_page_knows_each_phrase_by_its_english():
    expressions = dict(english_problems())
    for name, variables in VARIABLES.items():
        english = phrase(name, **dict.fromkeys(variables, 7))
        assert re.fullmatch(expressions[f"problem-{name}"].replace("(?<", "(?P<"), english), name
