"""The manual states the limits that the code has."""

from pathlib import Path

from appliance import conversion
from appliance.cli import balance
from appliance.daemon import mock_input, storage_worker
from appliance.dashboard import phones, server
from appliance.files import openings, toml, traces
from appliance.games import board_file
from appliance.games.board_file import MAX_DISCS_OF_A_COLOR
from appliance.household import backup, backup_reader, children, recordings, shelf
from appliance.mqtt import connection, requests
from appliance.sounds.names import MAX_NAME_S

ROOT = Path(__file__).parents[2]
BROKER = dict(line.split(" ", 1) for line in (ROOT / "install/files/mosquitto.conf").read_text().splitlines())


def size(count):
    return f"{count / 2**20:g} MiB" if count >= 2**20 else f"{count / 2**10:g} KiB"


STATED = {
    "A board or settings file": f"{size(toml.MAX_BYTES)}, nested {toml.MAX_DEPTH} deep",
    "A board's track": f"{board_file.MAX_CELLS} spaces",
    "A board's scenery": f"{board_file.MAX_SCENERY} pictures",
    "A board's name, or a caption": f"{board_file.MAX_TEXT_LENGTH} characters",
    "The bag": f"{MAX_DISCS_OF_A_COLOR} discs",
    "Boards in the state folder": f"{shelf.MAX_FAMILY_BOARDS};",
    "A text in the settings": f"{conversion.MAX_TEXT_LENGTH} characters",
    "The broker's password file": size(connection.MAX_PASSWORD_BYTES),
    "A trace": f"{size(traces.MAX_BYTES)}; a line, {size(traces.MAX_LINE_CHARACTERS)}",
    "A trace's `t`": f"{traces.MAX_T_S:,.0f} s",
    "Boards in a trace's opening line": f"{openings.MAX_BOARDS} |",
    "`sim/input`": f"{size(requests.MAX_REQUEST_BYTES)} a line, and {mock_input.MAX_WAITING:,} lines",
    "`balance --games`": f"{balance.MAX_GAMES:,} |",
    "The installed broker": (
        f"{BROKER['max_connections']} connections, and packets of {size(int(BROKER['max_packet_size']))}"
    ),
    "A request": (
        f"{size(requests.MAX_REQUEST_BYTES)}, nested {requests.MAX_DEPTH} deep; "
        f"an `upload`, {size(requests.MAX_UPLOAD_REQUEST_BYTES)}"
    ),
    "Household requests waiting": f"{storage_worker.MAX_JOBS} |",
    "`transaction`": f"Text of {requests.MAX_TRANSACTION_CHARACTERS:,} characters",
    "Children": f"{children.MAX_CHILDREN}, each with a different name of up to {requests.MAX_NAME_CHARACTERS} ",
    "A recording; all recordings; a recorded name": (
        f"{size(requests.MAX_RECORDING_BYTES)}; {size(recordings.MAX_TOTAL_BYTES)}; {MAX_NAME_S} s"
    ),
    "A backup": size(requests.MAX_BACKUP_BYTES),
    "The page's connections": f"{server.MAX_CONNECTIONS}, and {server.MAX_CONNECTIONS_PER_ADDRESS} from one address",
    "Paired phones": f"{phones.MAX_PHONES},",
    "A backup's children": f"{backup_reader.MAX_BACKED_UP_CHILDREN} |",
    "A backup's games": (
        f"{backup_reader.MAX_GAMES:,}, "
        f"{size(backup_reader.MAX_GAME_BYTES)} each and {backup.LIMITS_BYTES['games'] // 2**30} GiB in all"
    ),
}


def test_each_stated_limit_is_the_one_in_the_code():
    text = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    rows = [f"| {subject} | {limit}" for subject, limit in STATED.items()]
    assert [row for row in rows if row not in text] == []
