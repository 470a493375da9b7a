"""The doctor's findings, and then the board's report: the running game's own, or else what can be had without it."""

import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

import msgspec

from appliance.kit.doctor.findings import Finding
from appliance.mqtt.connection import Connection, Message
from appliance.mqtt.messages import Report
from appliance.mqtt.topics import Topics
from appliance.report.privacy import part_message
from appliance.report.text import report_text, section
from appliance.settings.file import Settings

ANSWER_WITHIN_S = 30.0


def whole_report(findings: Iterable[Finding], settings: Settings, state_dir: Path) -> str:
    checks = section("Doctor", (_line(finding) for finding in findings))
    return checks + (_ask_the_game(settings) or report_text(settings, state_dir, running=None))


def _line(finding: Finding) -> str:
    return f"{finding.verdict:9}{finding.part}: {part_message(finding.part, finding.words)}"


def _ask_the_game(settings: Settings) -> str | None:
    """Whatever its status: a game whose sensors have failed is `offline`, and has the most to tell."""
    topics, answers = Topics(settings.mqtt.id), SimpleQueue[Message]()

    def ask(is_connected: bool) -> None:
        if is_connected:
            connection.publish(topics.request("report"), b"{}")

    with closing(Connection(settings.mqtt, [topics.response("report")], answers.put, ask)) as connection:
        connection.start()
        until_s = time.monotonic() + ANSWER_WITHIN_S
        while not (connection.fault or connection.refusal) and time.monotonic() < until_s:
            with suppress(Empty, msgspec.DecodeError):  # refused means that one is being made, which will do
                return msgspec.json.decode(answers.get(timeout=0.1).payload, type=Report).text
    return None
