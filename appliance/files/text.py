"""Bytes on disk to text, whichever editor saved them."""

import json
from pathlib import Path

from appliance.errors import BadInput


def read_text(path: Path, max_bytes: int) -> str:
    """Return the file's text, with `\\n` line ends. Raises BadInput, prefixed with the path."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}. Check the file's name and permissions.") from None
    try:
        return decode_text(data, max_bytes)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def decode_text(data: bytes, max_bytes: int) -> str:
    if len(data) > max_bytes:
        raise BadInput(f"is larger than the limit of {max_bytes // 1024:,} KiB. Is it the right file?")
    try:
        # Like JSON, these files begin with an ASCII character, so even unmarked UTF-16 shows by its zero byte.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line}: is not UTF-8 or UTF-16 text. Save the file as UTF-8.") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
