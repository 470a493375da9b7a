"""The settings file as calibration reads and writes it. Only the two lists of `[wiring.map]` ever change."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from msgspec.structs import replace
from tomlkit.exceptions import TOMLKitError

from appliance.conversion import convert_table
from appliance.errors import BadInput, Failure
from appliance.files.atomic import replacing
from appliance.files.text import read_text
from appliance.files.toml import MAX_BYTES, parse_toml, read_toml_as, read_toml_text, tidy_key
from appliance.kit.calibration.survey import Survey
from appliance.settings.cell_map import CellMap
from appliance.settings.file import Settings, parse_settings
from appliance.settings.wiring import Wiring

_EXPLANATION = """# From `slipperboard calibrate`. Each list is laid out like the base, seen from above.
# sensors: each cell's input, or -1 for none. leds: 0 is the first on the strip.
"""


class MapFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.backup = self.path.with_name(f"{self.path.name}.before-calibration")
        self._progress = self.path.with_name(f"{self.path.name}.calibrating")

    def read_settings(self) -> Settings:
        return read_toml_as(self.path, _settings_without_wrong_lists)

    def write_map(self, cell_map: CellMap) -> None:
        text = self.text_with(cell_map)
        self._replace(self.backup, self.path.read_bytes())
        self._replace(self.path, text.encode())

    def text_with(self, cell_map: CellMap) -> str:
        with suppress(BadInput, TOMLKitError, ValueError):
            text = with_map(read_toml_text(self.path), cell_map, self.read_settings().wiring.columns)
            if parse_settings(parse_toml(text)).wiring.map == cell_map:
                return text
        raise BadInput(f"{self.path}: cannot take the map. Put its wiring under a [wiring] heading, and try again.")

    def read_progress(self) -> Survey | None:
        """Return the survey that an earlier run left, unless it is damaged."""
        with suppress(BadInput, msgspec.DecodeError):
            survey = msgspec.json.decode(read_text(self._progress, MAX_BYTES), type=Survey)
            replace(survey.wiring, map=survey.cell_map()).check()
            inputs = {number for answer in survey.answers.values() for number in answer}
            if set(survey.cells) >= survey.answers.keys() and inputs <= set(range(survey.wiring.input_count)):
                return survey
        return None

    def keep_progress(self, survey: Survey) -> None:
        self._replace(self._progress, msgspec.json.encode(survey))

    def forget_progress(self) -> None:
        self._progress.unlink(missing_ok=True)

    def _replace(self, path: Path, content: bytes) -> None:
        """Write a file whole, with the settings' owner and mode so that the service can still read it."""
        try:
            like = self.path.stat()
            with replacing(path, like.st_mode & 0o777) as file:
                with suppress(PermissionError):
                    os.fchown(file.fileno(), like.st_uid, like.st_gid)
                file.write(content)
        except OSError as error:
            hint = " Run this with sudo." if isinstance(error, PermissionError) else ""
            raise Failure(f"{path}: cannot be written: {error.strerror}.{hint}") from None


def with_map(text: str, cell_map: CellMap, columns: int) -> str:
    """Return the settings' text with this map in it. Comments inside an old list move to the top of the new one."""
    document = tomlkit.parse(text)
    wiring_key = _as_spelled("wiring", document)
    map_key = _as_spelled("map", document.get(wiring_key, {}))
    if map_key not in document.get(wiring_key, {}):
        document = tomlkit.parse(f"{text.rstrip()}\n\n[{wiring_key}.map]\n{_EXPLANATION}".lstrip())
    table = document.get(wiring_key, {})[map_key]
    for name, numbers in msgspec.structs.asdict(cell_map).items():
        key = _as_spelled(name, table)
        comments = re.findall("#.*", tomlkit.item(table.get(key, [])).as_string())
        rows = ("".join(f"{n:4}," for n in numbers[at : at + columns]) for at in range(0, len(numbers), columns))
        table[key] = tomlkit.array("\n  ".join(["[", *comments, *rows]) + "\n]")
    return document.as_string()


def _as_spelled(key: str, table: dict[str, Any]) -> str:
    return next((written for written in table if tidy_key(written) == key), key)


def _settings_without_wrong_lists(tables: dict[str, Any]) -> Settings:
    """Parse the settings, leaving out a list of the map that is wrong: calibration is about to replace it."""
    for key in CellMap.__struct_fields__:
        with suppress(KeyError, TypeError):
            try:
                convert_table({**tables["wiring"], "map": {key: tables["wiring"]["map"][key]}}, Wiring).check()
            except BadInput:
                del tables["wiring"]["map"][key]
    return parse_settings(tables)
