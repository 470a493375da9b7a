"""The settings file. `config/slipperboard.toml` shows every key with its default."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from appliance.conversion import convert_table
from appliance.errors import BadInput, suggest
from appliance.files.atomic import replacing
from appliance.files.toml import read_toml_as
from appliance.games.catalog import GAMES
from appliance.locales.files import ENGLISH
from appliance.settings.mqtt import MqttSettings, parse_broker
from appliance.settings.preferences import Preferences
from appliance.settings.wiring import Wiring

FORMAT = 1
INSTALLED_USERNAME = "slipperboard"
INSTALLED_PASSWORD_FILE = "mqtt-password"
LAST_GOOD_NAME = "last-good-settings.toml"
LONGEST_BUFFER_MS = 186
_CARD_OF_OUTPUT = {"usb": "USB", "headphones": "Headphones", "hdmi": "HDMI"}


class SoundSettings(Struct, frozen=True):
    card: str = ""
    language: str = ENGLISH
    """Where earlier releases' files have it. It stands in for the preference."""
    buffer_ms: Annotated[int, Meta(ge=12, le=LONGEST_BUFFER_MS)] = 46


class DashboardSettings(Struct, frozen=True):
    port: Annotated[int, Meta(ge=1, le=65535)] = 8080
    """The board speaks it as part of its address."""


class Settings(Struct, frozen=True):
    format: int = FORMAT
    slipper_only: bool = False
    games: tuple[str, ...] = tuple(GAMES)
    preferences: Preferences = Preferences()
    wiring: Wiring = Wiring()
    mqtt: MqttSettings = MqttSettings()
    sound: SoundSettings = SoundSettings()
    dashboard: DashboardSettings = DashboardSettings()

    @property
    def wired_sound(self) -> SoundSettings:
        """The sound settings, with the card that the wiring implies if none is named."""
        return replace(self.sound, card=self.sound.card or _CARD_OF_OUTPUT.get(self.wiring.sound_output, ""))


def parse_settings(tables: dict[str, Any]) -> Settings:
    settings = convert_table(tables, Settings)
    if settings.format != FORMAT:
        raise BadInput(f'"format" is not one that this release reads. Write format = {FORMAT}, or upgrade.')
    games = tuple(game.strip().lower() for game in settings.games)
    for game in games or ("",):
        if game not in GAMES:
            raise BadInput(f'"games" cannot hold "{game[:40]}". {suggest(game, GAMES)}')
    settings.wiring.check()
    settings.mqtt.check()
    preferences = settings.preferences
    if "language" not in tables.get("preferences", {}):
        preferences = replace(preferences, language=settings.sound.language)
    return replace(settings, games=games, preferences=preferences.tidied())


def read_settings(path: Path) -> Settings:
    return read_toml_as(path, parse_settings)


def keep_last_good(config: Path, folder: Path) -> None:
    """Copy the settings file into `folder`, if it has changed."""
    copy = folder / LAST_GOOD_NAME
    with suppress(OSError):
        content = config.read_bytes()
        if not copy.exists() or copy.read_bytes() != content:
            with replacing(copy, mode=0o600) as file:
                file.write(content)


def load_settings(
    config: Path | None, *, broker: str | None = None, board_id: str | None = None, last_good_in: Path | None = None
) -> tuple[Settings, str | None]:
    """Return the settings that a command's flags ask for, and what is wrong with the file, if anything.

    A broken file raises BadInput. With `last_good_in`, the copy in that folder stands in for it, or else the defaults.
    """
    settings, problem = Settings(), None
    try:
        settings = read_settings(config) if config else settings
    except BadInput as error:
        if not last_good_in:
            raise
        problem = str(error)
        with suppress(BadInput):
            settings = read_settings(last_good_in / LAST_GOOD_NAME)
    mqtt = settings.mqtt
    if broker is not None:
        mqtt = replace(mqtt, broker=broker, ca_file=mqtt.ca_file if broker.lower().startswith("mqtts:") else "")
    if board_id is not None:
        mqtt = replace(mqtt, id=board_id)
    mqtt.check()
    if config:
        mqtt = _with_files_in(config.absolute().parent, mqtt)
    return replace(settings, mqtt=mqtt), problem


def default_state_dir() -> Path:
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state") / "slipperboard"


def _with_files_in(folder: Path, mqtt: MqttSettings) -> MqttSettings:
    """Resolve file names against `folder`. A local broker gets the installer's password unless another is given."""
    is_local = parse_broker(mqtt.broker).is_local
    if is_local and not mqtt.password_file and os.access(folder / INSTALLED_PASSWORD_FILE, os.R_OK):
        mqtt = replace(mqtt, username=mqtt.username or INSTALLED_USERNAME, password_file=INSTALLED_PASSWORD_FILE)
    names = {"password_file": mqtt.password_file, "ca_file": mqtt.ca_file}
    return replace(mqtt, **{key: str(folder / name) for key, name in names.items() if name})
