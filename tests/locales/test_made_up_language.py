"""The narrator, the display and the printed pages. The phone's test is among the dashboard's."""

import pypdfium2
import pytest

from appliance.cli.print import print_game
from appliance.games.catalog import GAMES
from appliance.kit.printing.cutouts import print_discs
from appliance.kit.printing.pen import PAPERS, Pen
from appliance.kit.printing.rule_sheet import print_rule_sheet
from appliance.locales.messages import Messages
from appliance.sounds.script import read_script
from tests.display.screens import LAYOUTS, SCREENS, event, heard, state
from tests.locales import made_up
from tests.locales.made_up import LANGUAGE, latin_words, translated
from tests.printing.measuring import text_of


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        yield made_up.install(tmp_path_factory.mktemp("locales"), patch)


def test_every_caption_of_the_display_is_translated(installed):
    rarer = [
        [state("pooh", turn=None, order=[0])],
        [state("pooh", turn=None, disc="red")],
        [state("cinderella", turn=None, roll=3)],
        [event("magic", seat=None, card=None)],
        [event("last_game")],
        [event("undone", turns=1)],
        [state("pooh"), event("joined", seat=0, cell=0)],
        [state("pooh"), event("stayed", seat=0, unseen=False)],
        [state("pooh"), event("finished", seat=0, everyone=False)],
    ]
    words, screens = Messages(LANGUAGE), [*SCREENS.values(), *rarer]
    captions = [heard(messages, text=words).caption(0) for messages in screens]
    assert captions == [translated(heard(messages).caption(0)) for messages in screens]


@pytest.mark.parametrize("game", GAMES)
def test_every_printed_word_is_translated(installed, game):
    pen = Pen(LANGUAGE)
    # The words on the sheet and the template are the same for every game.
    for part in [print_game] if game == "cinderella" else [print_discs, print_rule_sheet]:
        part(pen, PAPERS["a4"], LAYOUTS[game])
    pdf = pen.pdf("test")
    text = " ".join(map(text_of, pypdfium2.PdfDocument(pdf)))
    assert translated("swallowed magnet") in text
    assert latin_words(text, but=[LAYOUTS[game].name]) == set()


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_line_of_the_narrator_is_translated(installed, game):
    english = read_script("en", installed.get(game))
    assert len(english) > 10
    assert read_script(LANGUAGE, installed.get(game)) == {
        cue: (translated(about), tuple(map(translated, say))) for cue, (about, say) in english.items()
    }
