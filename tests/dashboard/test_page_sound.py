"""A page as the speaker, with what it plays on tape."""

import io
import time

import pytest
import soundfile
from playwright.sync_api import expect

from tests.dashboard.child import TAP_AGAIN_S, Child, Tape, look_until
from tests.dashboard.server import play_in
from tests.dashboard.test_childs_view import touch_screen
from tests.household.phone import upload
from tests.sound.recorded import tone
from tests.support.waiting import free_port, wait_until

NEVER_LATE = "performance.now = () => 0"
"""Or a busy machine would drop a sound as late."""


def press_the_slipper_until(page, condition):
    def press_and_listen():
        Child(page, page.touchscreen.tap).tap(".slipper")
        again_s = time.monotonic() + TAP_AGAIN_S
        look_until(lambda: condition() or time.monotonic() > again_s, "an answer")
        return condition()

    wait_until(press_and_listen, "the sound")


@pytest.mark.long
def test_the_sound_goes_to_the_page_touched_last_and_no_sound_card_raises_no_alarm(browser, tmp_path):
    with play_in(tmp_path, env={"SDL_AUDIODRIVER": "no-such-driver"}) as play:
        play.wait_for("health", lambda health: not health["ok"])
        with (
            touch_screen(browser, play, "phone", sounds=True) as one,
            touch_screen(browser, play, "phone", sounds=True) as other,
        ):
            for page, address in ((one, "/"), (other, "/#/play")):
                page.add_init_script(NEVER_LATE)
                page.goto(address)
            expect(one.get_by_text("this page plays the sound")).to_be_visible()
            expect(one.get_by_role("link", name="Health")).to_have_count(0)
            first, second = Tape(one), Tape(other)
            press_the_slipper_until(one, lambda: first.samples().any())
            assert not second.samples().any()

            press_the_slipper_until(other, lambda: second.samples().any())
            look_until(lambda: not first.samples()[-16384:].any(), "the first page to fall silent")
            play.wait_for("health", lambda health: health["parts"]["sound"]["ok"])
        play.wait_for("health", lambda health: not health["parts"]["sound"]["ok"])


def test_a_familys_recording_plays_under_the_cap_and_sound_outlasts_a_restart_and_a_dead_context(browser, tmp_path):
    note_contexts = """() => { const start = AudioBufferSourceNode.prototype.start; window.sounded = [];
        AudioBufferSourceNode.prototype.start = function (...args) {
            sounded.push(this.context); start.apply(this, args); } }"""
    pitch_hz, rate_hz = 3000, 22050
    soundfile.write(memo := io.BytesIO(), tone(pitch_hz, 1, rate=rate_hz), rate_hz, format="WAV")
    with play_in(tmp_path, port=free_port()) as play, touch_screen(browser, play, "phone", sounds=True) as page:
        play.ask("settings", volume=30)
        assert play.ask("set_recording", cue="twinkle", file=upload(play.ask, memo.getvalue()))["status"] == "ok"
        page.add_init_script(NEVER_LATE)
        page.goto("/#/play")
        page.evaluate(note_contexts)
        tape = Tape(page)
        Child(page, page.touchscreen.tap).join("cinderella", 0, 2)
        press_the_slipper_until(page, lambda: tape.has_held(pitch_hz))
        assert 0.05 < abs(tape.samples()).max() <= 0.30

        play.stop()
        play.start()
        page.evaluate("sounded.length = 0")
        press_the_slipper_until(page, lambda: page.evaluate("sounded.length"))
        page.evaluate("sounded[0].close().then(() => { sounded.length = 0; performance.now = () => 1000; })")
        press_the_slipper_until(page, lambda: page.evaluate("sounded.at(-1)?.state") == "running")
