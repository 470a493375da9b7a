"""The service files, as systemd itself reads them, and the shell scripts, as shellcheck does."""

import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.install.card import CHECKOUT

UNITS = sorted((CHECKOUT / "systemd").iterdir())
SERVICES = [unit for unit in UNITS if unit.suffix == ".service"]
each_service = pytest.mark.parametrize("service", SERVICES, ids=lambda service: service.stem)


def values(unit: Path, key: str) -> list[str]:
    return re.findall(rf"^{key}=(.*)$", unit.read_text(), re.MULTILINE)


def test_systemd_has_no_complaint(tmp_path):
    for unit in UNITS:
        # systemd wants each program to exist, and nothing is installed here.
        text = re.sub(r"^ExecStart=\S+", f"ExecStart={sys.executable}", unit.read_text(), flags=re.MULTILINE)
        (tmp_path / unit.name).write_text(text)
    command = ["systemd-analyze", "verify", "--man=no", *tmp_path.iterdir()]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "slipperboard" not in result.stderr, "a misspelt key is only a warning"


@each_service
def test_systemd_rates_its_exposure_at_3_or_better(service):
    command = ["systemd-analyze", "security", "--offline=true", service]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    (exposure,) = re.findall(r"Overall exposure level for \S+ ([\d.]+)", report)
    assert float(exposure) <= 3.0


@each_service
def test_it_runs_as_a_user_that_the_installer_makes(service):
    (user,) = values(service, "User")
    assert f"\nu {user} " in (CHECKOUT / "install/files/sysusers.conf").read_text()


def test_the_game_waits_for_nothing_is_watched_and_is_restarted_for_ever():
    game = CHECKOUT / "systemd/slipperboard.service"
    assert values(game, "(?:After|Wants|Requires|BindsTo)") == []
    assert values(game, "(?:StartLimitIntervalSec|Type|Restart)") == ["0", "notify", "always"]
    assert values(game, "WatchdogSec")


@pytest.mark.parametrize("name", ["slipperboard", "slipperboard-dashboard", "slipperboard-display"])
def test_the_command_has_every_flag_that_its_service_gives(name):
    _, subcommand, *words = shlex.split(*values(CHECKOUT / f"systemd/{name}.service", "ExecStart"))
    command = import_module(f"appliance.cli.{subcommand}").command
    assert {word for word in words if word.startswith("--")} <= {flag for each in command.params for flag in each.opts}


def test_the_display_draws_through_the_gl_library_that_is_installed():
    environment = " ".join(values(CHECKOUT / "systemd/slipperboard-display.service", "Environment")).split()
    assert {"SDL_RENDER_DRIVER=opengles2", "SDL_FRAMEBUFFER_ACCELERATION=opengles2"} <= set(environment)
    assert "libgles2" in (CHECKOUT / "install/packages-display.txt").read_text().split()


def test_shellcheck_has_no_complaint():
    """`make lint` checks the scripts whose names end in .sh."""
    result = subprocess.run(["shellcheck", "install/files/hotspot-check"], cwd=CHECKOUT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
