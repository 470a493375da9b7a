import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from appliance.dashboard.page_catalog import UNRESOLVED, patterns_of
from appliance.errors import BadInput
from appliance.games.catalog import GAMES
from appliance.locales import files
from appliance.locales.messages import Messages

PAGE = Path(files.__file__).parents[1] / "dashboard" / "page"
ROOTS = [files.SHARED_DIR, *(game.folder / "locales" for game in GAMES.values())]


def page_code():
    code = "\n".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.js"))
    return re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", code, flags=re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("language", files.translations())
def test_the_files_have_no_mistake_and_no_id_twice(language, caplog):
    assert UNRESOLVED.encode() not in bytes(patterns_of.__wrapped__(language))
    paths = [file for root in ROOTS for file in (root / language).glob("*.ftl")]
    assert files.read_entries(paths)
    assert caplog.text == ""
    text = "".join(file.read_text(encoding="utf-8") for file in paths)
    ids = Counter(re.findall(r"^([\w-]+) =", text, re.MULTILINE))
    assert [name for name, count in ids.items() if count > 1 and name.islower()] == []


def test_every_message_that_the_page_asks_for_is_there():
    keys, words = re.findall(r'\b(?:t|worded)\(\s*"([^"]+)"', page_code()), Messages()
    assert len(keys) > 200
    assert [key for key in keys if words.get(key) is None] == []


def test_the_pages_code_holds_no_sentence_even_where_a_browser_seldom_goes():
    code = re.sub(r'\bclass: .*|\bfind\(.*|querySelectorAll.*|\.key [!=]== "\w+"', "", page_code())
    strings = [re.sub(r"\$\{[^}]*\}", "", found[1:-1]) for found in re.findall(r'"[^"\n]*"|`[^`\n]*`', code)]
    wordy = {text for text in strings if re.search(r"\b[A-Z][a-z]+\b|\b[a-z]{2,} [a-z]{2,}\b", text)}
    assert wordy == {" · Slipperboard", "Slipperboard", "Slipperboard ", "Android"}


def test_what_is_missing_or_mistyped_in_a_translation_stays_english(tmp_path, monkeypatch, caplog):
    shutil.copytree(files.SHARED_DIR / "en", tmp_path / "en")
    (tmp_path / "de").mkdir()
    (tmp_path / "de/page.ftl").write_bytes("save = Für später\r\nback = { Zurück\r\n".encode("utf-8-sig"))
    monkeypatch.setattr(files, "SHARED_DIR", tmp_path)
    assert [*map(Messages("de"), ("save", "back", "close"))] == ["Für später", "Back", "Close"]
    assert "page.ftl: line 2" in caplog.text


def test_an_unknown_language_names_the_known_ones():
    with pytest.raises(BadInput, match=r'no words in "\.\./art".*en'):
        Messages("../art")
