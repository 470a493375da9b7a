"""What the web server lets through, and what it turns away."""

import json
import re
import socket
from contextlib import ExitStack

import pytest

from appliance.dashboard.access import PLAYER_ACTIONS
from appliance.dashboard.phones import Phones
from appliance.dashboard.server import MAX_CONNECTIONS_PER_ADDRESS
from appliance.games.catalog import GAMES
from appliance.mqtt.requests import ACTIONS
from tests.daemon.loop_board import write_loop_board
from tests.dashboard.server import Server
from tests.dashboard.threads import DashboardThread
from tests.support.daemon_process import run_command
from tests.support.waiting import PATIENCE_S, free_port, wait_until

ELSEWHERE = "elsewhere.test"


def wait_until_online(dashboard):
    with dashboard.page() as page:
        page.listen_until(lambda topics: topics["status"] == "online")


def test_only_the_boards_own_names_and_page_are_served(dashboard):
    port = dashboard.port
    for host in (f"localhost:{port}", "slipperboard.local", f"BOARD.test.:{port}", f"[::1]:{port}", "127.0.0.1"):
        assert dashboard.call("GET", "/", Host=host, Origin=None).status == 200, host
    for host in (ELSEWHERE, f"board.test.{ELSEWHERE}", f"{ELSEWHERE}@board.test", "board.test:1; img-src *", "[::1"):
        assert dashboard.call("GET", "/", Host=host, Origin=None).status == 403, host
    for origin in (f"http://{ELSEWHERE}", f"http://127.0.0.1:{port + 1}", "null", None):
        assert dashboard.call("POST", "/api/request/pause", {}, "first", Origin=origin).status == 403, origin
    assert dashboard.call("GET", "/events", key="first", Origin=f"http://{ELSEWHERE}").status == 403

    policy = dashboard.call("GET", "/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    version = dashboard.call("GET", "/page/main.js").headers["etag"]
    assert dashboard.call("GET", "/page/main.js", **{"If-None-Match": version}).status == 304
    assert dashboard.call("GET", "/page/pairing.js", **{"If-None-Match": version}).status == 200
    for path in ("/page/../phones.py", "/pictures/nothing.svg", "/sheets/nothing.svg"):
        assert dashboard.call("GET", path).status == 404


def test_an_unpaired_phone_gets_no_names_and_changes_nothing(dashboard, tabletop, client):
    tabletop.add_child("Ada", 0)
    tabletop.join(0)
    with dashboard.page("first") as page:
        page.listen_until(lambda topics: "Ada" in json.dumps(topics))
    with dashboard.page("not a key") as page:
        topics = page.listen_until(lambda topics: topics["state"]["players"])
    assert not {"family", "settings", "phones"} & topics.keys()
    assert "Ada" not in json.dumps(topics)

    for key in (None, "not a key", "caf\u00e9"):
        assert dashboard.call("POST", "/api/request/new_game", {}, key).status == 403
        assert dashboard.call("POST", "/api/request/history", {}, key).status == 403
        assert dashboard.call("POST", "/api/request/edit_board", {}, key).status == 403
        assert dashboard.call("DELETE", "/api/phones/any", key=key).status == 403
    # Outside `play`, not even a paired phone has the pins.
    assert dashboard.call("POST", "/api/pages/any/pins", {"button": "slipper"}, "first").status == 404
    assert dashboard.call("POST", "/api/request/pause", {}, "first").status == 200
    client.wait_for("response/pause")
    assert client.all("request/new_game") == []
    assert len(client.all("sim/input")) == 1


def test_bad_requests_are_refused_in_plain_words(dashboard, daemon):
    wait_until_online(dashboard)
    for action, body, status, words in [
        ("undo", b"\xff{", 400, "JSON object"),
        ("undo", b"[" * 10_000, 400, "JSON object"),
        ("undo", b" " * 20_000, 413, "limit of 16 KiB"),
        ("upload", b" " * 290_000, 413, "limit of 272 KiB"),
        ("undo", {"turn": 3}, 200, 'Did you mean "turns"?'),
        ("%23", {}, 404, "no such action"),
        ("pairing", {"stage": "paired"}, 404, "no such action"),
    ]:
        answer = dashboard.call("POST", f"/api/request/{action}", body, "first")
        assert (answer.status, words in answer.error) == (status, True), answer


def test_garbage_from_the_broker_changes_nothing_on_the_page(dashboard, tabletop, client):
    tabletop.join(0)
    wait_until_online(dashboard)
    for topic in ("state", "view", "layout", "family", "event", "response/undo"):
        for payload in (b"\xff", b"[]", b'{"boards": 7, "players": 7, "seats": 7}', b"[" * 100_000):
            client.send(topic, payload)
    client.request("pause")
    with dashboard.page() as page:
        topics = page.listen_until(lambda topics: topics.get("view", {}).get("headline") == {"id": "now-paused"})
    assert len(topics["state"]["players"]) == 1
    assert len(topics["boards"]) == len(GAMES)


def test_no_text_that_a_family_typed_reaches_a_visitor(dashboard, make_rig):
    rig = make_rig(games=("cinderella",))
    board = write_loop_board(rig.state_dir / "boards" / "ours.toml", "Adalind turns five")
    scenery = 'scenery = [{ picture = "adalind", column = 1, row = 5, width = 1 }]'
    board.write_text(board.read_text().replace("cell = 11,", 'cell = 11, caption = "Adalind at home",') + scenery)
    (rig.state_dir / "boards" / "Adalind's draft.toml").write_text("format = 1\n")
    assert not rig.start().health["ok"]
    rig.put(0)

    seen = {}
    for key in ("first", None):
        with dashboard.page(key) as page:
            topics = page.listen_until(lambda topics: {"boards", "health", "state"} <= topics.keys())
        seen[key] = page.all_text + dashboard.call("GET", topics["boards"][0]["sheet"], key=key).text
        seen["at the parent's address"] = dashboard.call("GET", re.search(r"/sheets/\w+.svg", seen["first"])[0]).text
    assert all(f"Adalind{words}" in seen["first"] for words in (" turns five", " at home", "'s draft"))
    for text in (seen[None], seen["at the parent's address"]):
        assert "<svg" in text
        assert "adalind" not in text.lower()
    assert topics["health"]["parts"]["boards"] == {"ok": False, "message": "", "advice": ""}


def ask_for_a_code(dashboard, client):
    asked = len(client.events("notice", notice="pairing_code"))
    assert dashboard.call("POST", "/api/pairing", {}).status == 200
    return wait_until(lambda: client.events("notice", notice="pairing_code")[asked:])[0]["text"]


def test_only_the_code_that_the_board_says_pairs_a_phone_and_only_one(dashboard, daemon, client, caplog):
    wait_until_online(dashboard)
    with dashboard.page() as visitor:
        code = ask_for_a_code(dashboard, client)
        client.send("event", {"event_type": "slipper_held", "seq": 1})
        client.put(client.last("layout")["boards"][0]["start"][0])
        visitor.listen_until(lambda topics: topics.get("state", {}).get("players"))
    assert f'"{code}"' not in visitor.all_text
    phones = dashboard.wait_for("phones", key="first")
    assert (len(phones["paired"]), phones["code"]) == (2, code)
    assert ask_for_a_code(dashboard, client) == code
    assert code in caplog.text

    assert dashboard.call("POST", "/api/pairing", {"name": "x" * 41, "code": code}).status == 400
    paired = dashboard.call("POST", "/api/pairing", {"name": "Mine", "code": f" {code[:3]} {code[3:]}"})
    assert "HttpOnly" in paired.headers["set-cookie"]
    assert "SameSite=strict" in paired.headers["set-cookie"]
    assert dashboard.call("POST", "/api/request/history", {}, paired.key).status == 200
    assert "run out" in dashboard.call("POST", "/api/pairing", {"name": "Other", "code": code}).error


def test_three_wrong_codes_end_the_right_one_and_asking_is_limited(dashboard, daemon, client):
    wait_until_online(dashboard)
    code = ask_for_a_code(dashboard, client)
    for typed in ("000000", "\u0663", "none", code):
        assert dashboard.call("POST", "/api/pairing", {"name": "Mine", "code": typed}).status == 409
    assert 429 in [dashboard.call("POST", "/api/pairing", {}).status for _ in range(20)]


def test_a_tablet_may_only_play_until_a_sum_is_solved(mosquitto, daemon, tmp_path):
    phones = Phones(tmp_path)
    phones.add("Tablet", "tablet", tablet=True)
    phones.add("From an earlier release", "old")
    with DashboardThread(mosquitto.url, tmp_path, virtual_board=True) as play:
        wait_until_online(play)

        def post(path, key="tablet", **body):
            return play.call("POST", f"/api/{path}", body, key)

        def right_answer():
            asked = json.loads(post("padlock/sum").text)
            return asked["one"] * asked["other"]

        post("request/save_child", None, name="Adalind")
        with play.page("tablet") as page:
            assert page.drive_pins(cell=play.wait_for("boards")[0]["layout"]["start"][0], on=True).status == 200
            page.listen_until(lambda topics: topics["state"]["players"])
        assert not re.search("Adalind|earlier release", page.all_text)
        assert {action for action in ACTIONS if post(f"request/{action}").status != 403} == PLAYER_ACTIONS
        assert play.call("DELETE", "/api/phones/any", key="tablet").status == 403

        assert post("padlock/unlock").status == 409
        answer = right_answer()
        assert [post("padlock/unlock", answer=typed).status for typed in (answer + 1, answer)] == [409, 409]
        assert post("padlock/unlock", answer=right_answer()).status == 200
        assert [post("request/history", key).status for key in ("tablet", "old")] == [200, 200]

        assert post("padlock/lock", "old").status == 200  # as its page does on showing the child's view
        play.stop()
        play.start()
        assert [post("request/history", key).status for key in ("tablet", "old")] == [403, 403]


def test_one_address_cannot_keep_more_than_its_share_of_connections(dashboard):
    with ExitStack() as held:
        for _ in range(MAX_CONNECTIONS_PER_ADDRESS):
            held.enter_context(dashboard.page())
        with pytest.raises(ConnectionError):
            dashboard.call("GET", "/")
    wait_until(lambda: is_served(dashboard), "room")


def is_served(dashboard):
    try:
        return dashboard.call("GET", "/").status == 200
    except ConnectionError:
        return False


def test_it_is_ready_for_systemd_with_no_broker_and_a_broken_settings_file(tmp_path):
    (config := tmp_path / "settings.toml").write_text("volum = 3\n")
    flags = ["dashboard", "--config", config, "--broker", f"mqtt://127.0.0.1:{free_port()}", "--host", "127.0.0.1"]
    flags += ["--port", 0, "--state-dir", tmp_path]
    assert run_command(*flags).returncode == 2

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address := str(tmp_path / "n"))
        systemd.settimeout(PATIENCE_S)
        with Server(tmp_path / "log", *flags, "--keep-going", env={"NOTIFY_SOCKET": address}) as dashboard:
            assert systemd.recv(100) == b"READY=1"
            assert "cannot be reached" in dashboard.call("POST", "/api/pairing", {"name": "Mine"}).error
            assert dashboard.stop() == 0


def test_a_taken_port_is_a_plain_failure(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_command("dashboard", "--host", "127.0.0.1", "--port", port, "--state-dir", tmp_path)
    assert result.returncode == 1
    assert result.stderr == f"slipperboard: Port {port} is taken by another program. Choose another with --port.\n"
