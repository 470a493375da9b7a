"""Choosing German in `play`: the page, the child's view, the narrator and the refusals all follow."""

import shutil
from urllib.request import urlopen

from playwright.sync_api import expect

from appliance.shipped_files import SOUNDS_DIR
from appliance.sounds.script import whole_script
from tests.dashboard.browser import PHONE, tap, watched_page
from tests.dashboard.child import Child, look_until
from tests.dashboard.server import play_in

NOTE_SPEECH = "window.said = []; speechSynthesis.speak = ({ text, lang }) => text && said.push([lang, text]);"


def test_german_is_chosen_on_the_phone_and_the_browser_speaks_until_a_voice_arrives(browser, tmp_path):
    with (
        play_in(tmp_path, "--state-dir", tmp_path / "state") as play,
        watched_page(browser, play.origin, sounds=True, **PHONE) as page,
    ):
        page.add_init_script(NOTE_SPEECH)
        page.goto("/#/settings")
        page.get_by_role("radio", name="Deutsch").click()
        expect(page.get_by_role("heading", name="Optionen")).to_be_visible()
        expect(page.get_by_text("Solange liest der Browser")).to_be_visible()
        page.goto("/#/health")
        expect(page.get_by_text("Die Spiele werden gespeichert.")).to_be_visible()
        page.goto("/#/settings")
        tap(page, "Die letzte Wiederherstellung zurücknehmen")
        expect(page.get_by_text("Es gibt keine Wiederherstellung zum Zurücknehmen.")).to_be_visible()

        page.goto("/#/family")
        tap(page, "Kind hinzufügen")
        page.get_by_label("Name", exact=True).fill("Jule")
        page.get_by_label("Geburtstag").fill("3. märz")
        tap(page, "Speichern")
        expect(page.get_by_text("3. März")).to_be_visible()
        page.goto("/#/shelf")
        expect(page.get_by_text("Der Weg zum Nordpol")).to_be_visible()

        page.goto("/#/play")
        Child(page, page.touchscreen.tap).join("pooh", 0, 1)
        language, line = look_until(lambda: page.evaluate("said[0]"), "a spoken line")
        assert language == "de"
        assert line in {line for lines in whole_script("de").values() for line in lines.say}
        page.close()

        assert 'no words in "xx"' in play.ask("settings", language="xx")["error"]
        assert play.ask("settings", language="de_AT")["status"] == "ok"
        assert not play.wait_for("health", lambda health: health["voice_needed"])["parts"]["voice"]["ok"]
        assert play.ask("undo_restore")["error"] == "There is no restore to undo."
        assert play.call("GET", "/sounds/ready/0.wav?language=de").status == 404

        folder = tmp_path / "state/voices/de"
        folder.mkdir(parents=True)
        shutil.copy(SOUNDS_DIR / "voice/en/ready.1.ogg", folder)
        take = '{"file": "ready.1.ogg", "length_s": 1, "words": "Hallo"}'
        cues = (f'{{"name": "{cue}", "lane": "voice", "about": "", "takes": [{take}]}}' for cue in whole_script("de"))
        (folder / "index.json").write_text(f"[{','.join(cues)}]")
        play.wait_for("health", lambda health: not health["voice_needed"])
        with urlopen(f"{play.origin}/sounds/ready/0.wav?language=de") as sound:
            assert sound.read(4) == b"RIFF"
        assert play.ask("make_voice")["error"] == "The board has its voice already."
