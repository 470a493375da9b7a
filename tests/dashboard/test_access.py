"""The list of paired phones, who needs to be on it, and the rate limit."""

import json

import pytest
from starlette.requests import Request

from appliance.dashboard.access import UNLOCKED_S, Padlocks
from appliance.dashboard.dashboard import Dashboard
from appliance.dashboard.guard import is_at_home
from appliance.dashboard.pairing import PhonePairing
from appliance.dashboard.phones import MAX_PHONES, Phones
from appliance.errors import Failure
from appliance.settings.mqtt import MqttSettings
from appliance.token_bucket import TokenBucket

FORMAT_1 = {
    "format": 1,
    "phones": [
        {
            "name": "Kitchen",
            "key_sha256": "2c70e12b7a0646f92279f427c7b38e7334d8e5389cff167a1dc30e73f826b683",
            "paired_at": 1700000000,
        }
    ],
}


def test_a_phone_outlasts_a_restart_and_its_key_is_not_on_the_disk(tmp_path):
    Phones(tmp_path).add("Kitchen", "a secret")
    assert Phones(tmp_path).holding("a secret").name == "Kitchen"
    file = tmp_path / "phones.json"
    assert "a secret" not in file.read_text()
    assert file.stat().st_mode & 0o077 == 0
    assert Phones(tmp_path).holding(Phones(tmp_path).all[0].key_sha256) is None


def test_a_file_of_the_first_format_opens(tmp_path):
    (tmp_path / "phones.json").write_text(json.dumps(FORMAT_1))
    assert Phones(tmp_path).holding("key").name == "Kitchen"
    assert not Phones(tmp_path).is_tablet("key")


def test_a_stored_tablet_stays_one(tmp_path):
    (tmp_path / "phones.json").write_text(json.dumps(FORMAT_1 | {"phones": [FORMAT_1["phones"][0] | {"tablet": True}]}))
    assert Phones(tmp_path).is_tablet("key")


@pytest.mark.parametrize("tablet", [True, False])
def test_a_tablet_locks_itself_again_and_the_computer_does_not(tablet):
    now_s = 0.0
    padlocks = Padlocks(lambda: now_s)
    padlocks.lock("key")
    one, other = padlocks.new_sum("key")
    padlocks.unlock("key", one * other, tablet=tablet)
    now_s = UNLOCKED_S - 1
    assert not padlocks.is_locked("key", tablet=tablet)
    now_s = UNLOCKED_S
    assert padlocks.is_locked("key", tablet=tablet) == tablet


@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00", b"[" * 50_000, json.dumps(FORMAT_1 | {"format": 2}).encode()], ids=len
)
def test_an_unreadable_list_is_set_aside_and_lets_nobody_in(tmp_path, content):
    (tmp_path / "phones.json").write_bytes(content)
    assert Phones(tmp_path).all == []
    assert [file.read_bytes() for file in tmp_path.glob("phones.unreadable-*")] == [content]


def test_with_a_disk_that_cannot_be_written_pairing_and_removal_last_until_a_restart(tmp_path):
    (tmp_path / ".draft").mkdir()
    phones = Phones(tmp_path)
    phones.add("Kitchen", "key")
    assert not phones.saved
    with pytest.raises(Failure, match="until the board restarts"):
        phones.remove(phones.holding("key").id)
    assert phones.holding("key") is None


def test_the_oldest_phone_makes_room(tmp_path):
    phones = Phones(tmp_path)
    for number in range(MAX_PHONES + 1):
        phones.add("Phone", str(number))
    assert (phones.holding("0"), len(Phones(tmp_path).all)) == (None, MAX_PHONES)


@pytest.mark.parametrize(
    ("virtual_board", "address", "paired"),
    [(True, "127.0.0.1", True), (True, "::ffff:127.0.0.1", True), (True, "192.0.2.7", False), (False, "::1", False)],
)
def test_only_plays_own_computer_needs_no_pairing(tmp_path, virtual_board, address, paired):
    dashboard = Dashboard(MqttSettings(), tmp_path, virtual_board=virtual_board)  # never started: nothing is sent
    access = dashboard.access_of(Request({"type": "http", "client": (address, 1), "headers": []}))
    dashboard.link.close()
    assert (access.role, access.virtual_board) == ("parent" if paired else "visitor", paired)


@pytest.mark.parametrize(
    ("client", "server", "is_served"),
    [
        ("::ffff:192.168.2.7", "::ffff:192.168.1.20", True),
        ("fe80::7%wlan0", "fe80::20%wlan0", True),
        ("100.64.0.7", "100.100.0.20", True),  # a family's own VPN
        ("2a00:1:2:3::7", "2a00:1:2:3::20", True),
        ("2a00:9:9:9::7", "2a00:1:2:3::20", False),
        ("::ffff:11.0.0.7", "::ffff:192.168.1.20", False),  # through a forwarded port
    ],
)
def test_only_the_home_network_is_served(client, server, is_served):
    assert is_at_home(client, server) == is_served


def test_a_code_that_has_run_out_lets_nobody_in(dashboard, daemon, client):
    parts = dashboard.parts
    dashboard.wait_for("status", lambda status: status == "online")
    parts.pairing = PhonePairing(parts.phones, parts.link, parts.pages, window_s=0)
    assert dashboard.call("POST", "/api/pairing", {}).status == 200
    code = client.wait_for_event("notice", notice="pairing_code")["text"]
    assert "run out" in dashboard.call("POST", "/api/pairing", {"name": "Slow phone", "code": code}).error


def test_each_address_has_its_own_allowance_which_comes_back_with_time():
    now_s = 0.0
    rate = TokenBucket(burst=2, per_s=0.5, clock=lambda: now_s)
    assert [rate.take("one") for _ in range(3)] == [True, True, False]
    assert rate.take("other")
    now_s = 2.0
    assert [rate.take("one") for _ in range(2)] == [True, False]
