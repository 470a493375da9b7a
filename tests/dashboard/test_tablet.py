"""`play --tablet`, reached by this computer's own network address, as a tablet would reach it."""

import re

from playwright.sync_api import expect

from appliance.daemon.address import own_address
from appliance.dashboard.guard import HostNames
from tests.dashboard.browser import PHONE, headline, tap, unlock, watched_page
from tests.dashboard.qr_reader import text_of
from tests.dashboard.server import play_in
from tests.support.waiting import wait_until


def test_the_qr_code_pairs_one_tablet_and_nothing_else_does(browser, tmp_path):
    with play_in(tmp_path, "--tablet") as play:
        wait_until(lambda: "Or open" in play.log, "the QR code")
        assert own_address(), "This test needs a network address besides loopback"
        origin, invitation = f"http://{own_address()}:{play.port}", text_of(play.log)
        assert re.fullmatch(f"{origin}/#/join/[\\w-]{{22}}", invitation)

        with watched_page(browser, origin, **PHONE) as tablet, watched_page(browser, origin, **PHONE) as stranger:
            stranger.goto("/#/join/a-guess")
            expect(headline(stranger)).to_have_text("Pair this phone")
            post = "fetch('/api/pages/any/pins', { method: 'POST', body: '{}' }).then((answer) => answer.status)"
            assert stranger.evaluate(post) == 403

            for _ in range(2):  # scanning it again does no harm
                tablet.goto(invitation)
                expect(tablet.get_by_role("button", name="Dice")).to_be_visible()
            stranger.goto(invitation)
            expect(stranger.locator("#toast")).to_contain_text("has been used")
            assert len(play.wait_for("phones")["paired"]) == 1

            tablet.goto("about:blank")
            tablet.goto("/#/settings")
            unlock(tablet)
            expect(tablet.get_by_role("button", name="Undo")).to_be_visible()


def test_back_does_not_leave_the_childs_view_and_a_forgotten_sum_goes_away(desktop):
    desktop.clock.install()
    desktop.goto("/#/settings")
    expect(headline(desktop)).to_have_text("Settings")
    with desktop.expect_response("**/padlock/lock"):
        desktop.goto("/#/play")
    desktop.go_back()
    desktop.reload()
    tap(desktop, "For grown-ups")
    desktop.get_by_label("What is").fill("7")
    with desktop.expect_response("**/padlock/sum"):
        tap(desktop, "Leave the child")
    expect(desktop.get_by_text("That is not it.")).to_be_visible()
    desktop.clock.fast_forward(12_000)
    expect(desktop.locator("dialog")).to_have_count(0)
    unlock(desktop)
    tap(desktop, "Settings", "link")
    expect(headline(desktop)).to_have_text("Settings")


def test_the_names_that_a_home_router_gives_are_ours_and_no_others(tmp_path):
    names = HostNames(resolver_file=(resolver := tmp_path / "resolv.conf"), own="Nursery.example")
    assert all(name in names for name in ("nursery", "nursery.fritz.box", "nursery.speedport.ip", "nursery.lan"))
    assert "nursery.our-router.test" not in names

    resolver.write_text("# from the router\nnameserver 192.0.2.1\nsearch Our-Router.test. second.test\n")
    assert all(name in names for name in ("nursery.our-router.test", "nursery.second.test"))
    foreign = ("other.fritz.box", "nursery.fritz.box.elsewhere.test", "nursery.elsewhere.test", "nursery.192.0.2.1")
    assert not any(name in names for name in foreign)
