"""A parent's phone beside a starter that has no speaker and no strip."""

import pytest

from tests.support.daemon_process import DaemonProcess
from tools.wiring_picture import CHECKOUT

IS_LIT = """() => [...document.querySelectorAll("canvas.leds")].some((canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))"""


@pytest.fixture
def dashboard(dashboard_command):
    """Decoding a sound opens pygame's mixer, which must not happen in the tests' own process."""
    return dashboard_command


def test_it_shows_the_lights_and_plays_the_sound(new_phone, dashboard, mosquitto, client, tmp_path):
    settings = tmp_path / "starter.toml"
    settings.write_text((CHECKOUT / "config/starter.toml").read_text().replace("strip = true", "strip = false"))
    with DaemonProcess(mosquitto.url, tmp_path / "state", "--config", settings):
        client.wait_for("status", lambda status: status == "online")
        phone = new_phone("first", sounds=True)
        phone.goto("/")
        offer = phone.get_by_role("button", name="Play the sound on this phone")
        offer.wait_for()
        offer.click()
        offer.wait_for(state="detached")
        with phone.expect_response(lambda response: "/sounds/welcome" in response.url) as spoken:
            client.put(14)
        assert spoken.value.ok
        client.put(13)
        phone.wait_for_function(IS_LIT)
        box = phone.locator(".board").bounding_box()
        assert round(box["width"] / box["height"], 1) == 1.9
        assert dashboard.call("GET", "/sounds/wake/0.wav").status == 403
