"""The same page in Firefox, and in WebKit, which is Safari's engine."""

import pytest

from tests.dashboard.child import Child, Tape, look_until
from tests.dashboard.other_browsers import firefox, webkit
from tests.dashboard.server import play_in

SCREENS = {"family": ".panel", "history": "a.entry", "settings": ".segments", "voices": ".entry", "game": ".feed li"}
NOTE_FAULTS = """(window.faults = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach((type) =>
    addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.blockedURI)))))"""
MIX_EVERY_LANE = """void (async () => {
    const { Mixer } = await import("/page/sound/mixer.js");
    const context = new OfflineAudioContext(1, 2 * 44100, 44100);
    const mixer = new Mixer(context);
    const tune = await context.decodeAudioData(await (await fetch("/sounds/win-music/0.wav")).arrayBuffer());
    tune.copyToChannel(tune.getChannelData(0).map((sample) => 20 * sample), 0);
    mixer.volume.gain.value = 0.25;
    for (const lane of Object.keys(mixer.channels)) mixer.play(lane, tune);
    const samples = (await context.startRendering()).getChannelData(0);
    window.peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
})()"""
UNLOCK = """void import("/page/core/requests.js").then(async ({ call }) => {
    const { one, other } = await call("/api/padlock/sum");
    history.replaceState(null, "", "#/game");
    await call("/api/padlock/unlock", { answer: one * other });
})"""


@pytest.mark.long
@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_child_plays_with_sound_and_every_screen_opens(tmp_path, start):
    (home := tmp_path / "home").mkdir()
    with play_in(tmp_path) as play, start(home) as browser:
        browser.open(f"{play.origin}/#/play")
        browser.evaluate(NOTE_FAULTS)
        child, tape = Child(browser, browser.tap_at), Tape(browser)
        child.join("cinderella", 0, 2)
        child.play_until(lambda: child.moves >= 3 and child.sees(".card.held"))
        if start is webkit:  # Firefox plays nothing aloud on a computer with no sound card
            look_until(lambda: abs(tape.samples()).max(initial=0) > 0.05, "sound")
        browser.evaluate(MIX_EVERY_LANE)
        assert look_until(lambda: browser.evaluate("window.peak ?? faults[0]"), "the mix") == pytest.approx(0.25)

        browser.evaluate(UNLOCK)
        child.wait_for("main[data-screen=game]")
        for screen, content in SCREENS.items():
            browser.evaluate(f"location.hash = '#/{screen}'")
            child.wait_for(f"main[data-screen={screen}] {content}")
        assert browser.evaluate("faults") == []
