"""Keeps a family's own words out of the report, by copying in only what is known to be the program's.

A message may quote a caption, a path or a password. So unless its source is on a list, only known phrases are kept.
"""

import errno
import os
import re
from typing import Any

from appliance.conversion import as_number, as_word
from appliance.games.catalog import stored_board

HIDDEN = "(hidden)"
_PARTS_WITH_NO_TYPED_TEXT = {"sensors", "buttons", "lights", "clock", "power", "spi", "pins", "computer", "wifi"}
_PHRASES = re.compile(
    "|".join(
        [
            r"(?<=/)appliance/[a-z_/0-9]+\.py\", line \d+, in \w+",
            r"\b(?:[A-Z][A-Za-z]*Error|BadInput|Failure|Refused|Traceback)\b",
            r"\bline \d+\b",
            r"\bThe (?:light show|sound|referee|view|report|storage) failed",
            "No connection to the broker|The broker refuses|The broker passes no messages|Another board on this broker",
            "check the user name and password|certificate verify failed|timed out|Not authorized",
            "is running on (?:mock|the Pi's) pins|The saved games were damaged|The sound card cannot be opened",
            "database or disk is full|disk I/O error|EXT4-fs error",
            *sorted((re.escape(os.strerror(number)) for number in errno.errorcode), key=len, reverse=True),
        ]
    )
)
_JOURNAL_LINE = re.compile(r"(\[ *[\d.]+\] (?:kernel|systemd|slipperboard|python[\d.]*)(?:\[\d+\])?: )?(.*)")
_WHOLE_LOG_MESSAGES = re.compile(
    r"-- Boot [0-9a-f]+ --|-- No entries --"
    r"|[A-Z]+ faults: "  # appliance.hardware.faults, on sensors, buttons and lights
    r"|(?:Start\w*|Stop\w*|Finished|Failed to start) slipperboard[\w-]*\.service"
    r"|slipperboard[\w-]*\.service: (?:Watchdog|Main process|Failed with|Scheduled|Killing|Deactivated|Consumed)"
    r"|hwmon|spi[\w.-]*[ :]|bcm2835|max98357|brcmfmac: brcmf_cfg80211_set_power_mgmt|Out of memory|I/O error"
)
_LOG_SOURCE = re.compile(r"(?:INFO|WARNING|ERROR) [a-z_]+: ")


def part_message(part: str, message: str) -> str:
    """Return what the report may show of a health message or a doctor's finding."""
    return message if part in _PARTS_WITH_NO_TYPED_TEXT else _known_phrases(message)


def log_line(line: str) -> str:
    """Return what the report may show of a line of the journal."""
    heading, message = _JOURNAL_LINE.findall(line)[0]
    if _WHOLE_LOG_MESSAGES.match(message):
        return line
    return f"{heading}{source[0] if (source := _LOG_SOURCE.match(message)) else ''}{_known_phrases(message)}"


def trace_value(value: Any) -> Any:
    """Return a trace's line with the free text of each board in it hidden. It replays as before."""
    if isinstance(value, dict) and "track" in value:
        layout = stored_board(value).layout
        words = {layout.game, *layout.pieces, *layout.bag, *layout.areas}
        words.update(word for one in layout.track for word in (one.picture, one.color, one.special) if word)
        words.update(space.to_color for space in layout.track if space.to_color)
        return _only_words(value, words)
    if isinstance(value, dict):
        return {key: trace_value(item) for key, item in value.items()}
    return [trace_value(item) for item in value] if isinstance(value, list) else value


def _only_words(value: Any, words: set[str], key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _only_words(item, words, name.lower()) for name, item in value.items()}
    if isinstance(value, list):
        return [_only_words(item, words, key) for item in value]
    is_a_rule = not isinstance(value, str) or as_number(value) is not None or as_word(value) in words
    return value if is_a_rule and key not in ("name", "caption") else HIDDEN


def _known_phrases(text: str) -> str:
    return " … ".join([*_PHRASES.findall(text), HIDDEN])
