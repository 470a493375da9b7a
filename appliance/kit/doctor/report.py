"""The doctor's findings, and then the board's report: the running game's own, or else what can be had without it."""

from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import takewhile
from pathlib import Path
from queue import Empty, SimpleQueue

import msgspec

from appliance.kit.doctor.findings import Finding
from appliance.kit.doctor.waiting import ticks
from appliance.mqtt.connection import Connection, Message
from appliance.mqtt.messages import Report
from appliance.mqtt.topics import Topics
from appliance.report.privacy import part_message
from appliance.report.text import report_text, section
from appliance.settings.file import Settings

ANSWER_WITHIN_S = 30.0


def whole_report(findings: Iterable[Finding], settings: Settings, state_dir: Path) -> str:
    lines = (f"{each.verdict:9}{each.part}: {part_message(each.part, each.words)}" for each in findings)
    return section("Doctor", lines) + (_ask_the_game(settings) or report_text(settings, state_dir, running=None))


def _ask_the_game(settings: Settings) -> str | None:
    """Return the running game's report, or None. It is asked even if `offline`, when it has the most to tell."""
    topics, answers = Topics(settings.mqtt.id), SimpleQueue[Message]()

    def ask(is_connected: bool) -> None:
        if is_connected:
            connection.publish(topics.request("report"), b"{}")

    with closing(Connection(settings.mqtt, [topics.response("report")], answers.put, ask)) as connection:
        connection.start()
        for _ in takewhile(lambda _: not (connection.fault or connection.refusal), ticks(ANSWER_WITHIN_S)):
            with suppress(Empty, msgspec.DecodeError):  # a refusal means that one is being made, which will do
                return msgspec.json.decode(answers.get_nowait().payload, type=Report).text
    return None
