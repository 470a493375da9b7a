import errno
import json

import pypdfium2
import pytest
from click.testing import CliRunner

from appliance.art.theme import theme_of
from appliance.cli import main
from appliance.errors import Failure
from appliance.files.boards import shipped_board_file
from appliance.kit.output import drafted
from tests.art.boards import AWKWARD_WORDS, SHIPPED
from tests.printing.measuring import DEJAVU, MM_PER_POINT, PRINTED, pages_of, shipped_document, text_of

SHORT_WOOD = f"""
format = 1
game = "pooh"
name = {json.dumps(AWKWARD_WORDS)}
start = [0, 1, 2, 3]
bag = {{ red = 1 }}
track = [{{ cell = 44, color = "red", special = "pole", caption = "Rémi" }}]
scenery = [{{ picture = "palase", column = 1, row = 1, width = 1 }}]
"""


def run(*arguments):
    return CliRunner().invoke(main, ["print", *map(str, arguments)], catch_exceptions=False)


def test_a_familys_board_prints_with_its_words_as_text_and_warnings_for_what_was_left_out(tmp_path):
    (tmp_path / "ours.toml").write_text(SHORT_WOOD, encoding="utf-8")
    result = run(tmp_path / "ours.toml", "--out", tmp_path / "ours.pdf")
    assert result.exit_code == 0
    assert 'there is no picture "palase"' in result.output
    sheet, _discs, _standees, rules, ways, _template = map(text_of, pypdfium2.PdfDocument(tmp_path / "ours.pdf"))
    assert AWKWARD_WORDS in sheet
    assert "Rémi" in sheet
    assert AWKWARD_WORDS in rules
    assert "swallowed magnet" in rules
    assert "The North Pole" in rules
    assert "Heffalump" not in rules
    assert all(words in ways for words in ("hold Dice", "pot of honey", "Before sunset", "friend made of light"))


def test_the_shipped_woods_rule_sheet_explains_each_of_its_special_spaces():
    layout = SHIPPED["pooh"].layout
    assert {space.special for space in layout.track} - {None} <= set(theme_of(layout).printed_rules(layout))


def test_every_font_is_in_the_file():
    pdf = shipped_document("cinderella", "a4").pdf
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 0


@pytest.mark.parametrize(("game", "paper"), PRINTED)
def test_no_lettering_comes_within_a_printers_margin(game, paper):
    document = shipped_document(game, paper)
    for part in ("Cards", "Discs", "Standees", "Rules"):
        for page in pages_of(document, part):
            text = page.get_textpage()
            for left, _, right, _ in map(text.get_rect, range(text.count_rects())):
                assert min(left, page.get_width() - right) * MM_PER_POINT > 10


def test_a_caption_that_no_font_has_is_refused_until_one_is_given(tmp_path):
    (tmp_path / "ours.toml").write_text(SHORT_WOOD.replace("Rémi", "בית"), encoding="utf-8")
    command = (tmp_path / "ours.toml", "--out", tmp_path / "ours.pdf")
    refused = run(*command)
    assert (refused.exit_code, "Noto Sans Hebrew" in refused.output) == (2, True)
    assert not (tmp_path / "ours.pdf").exists()
    assert run(*command, "--font", DEJAVU).exit_code == 0


@pytest.mark.parametrize(
    ("board", "out", "complaint"),
    [
        ("missing.toml", "game.pdf", "missing.toml: cannot be read"),
        ("slipper", "game.pdf", "The shipped boards are cinderella, pooh"),
        ("pooh", "nowhere/game.pdf", "there is no folder"),
        ("pooh", "folder.pdf", "is a folder"),
        ("ours.toml", "ours.toml", "must end in .pdf"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_written(tmp_path, monkeypatch, board, out, complaint):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.pdf").mkdir()
    ours = shipped_board_file("pooh").read_bytes()
    (tmp_path / "ours.toml").write_bytes(ours)
    result = run(board, "--out", out)
    assert result.exit_code == 2
    assert complaint in result.output
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder.pdf", "ours.toml"]
    assert (tmp_path / "ours.toml").read_bytes() == ours


def test_a_write_that_fails_leaves_the_earlier_file_whole(tmp_path):
    (tmp_path / "game.pdf").write_bytes(b"earlier")
    with pytest.raises(Failure, match="cannot be written: No space"), drafted(tmp_path / "game.pdf") as draft:
        draft.write_bytes(b"la")
        raise OSError(errno.ENOSPC, "No space left")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"earlier"]
