"""Checks of the computer itself. `root` is where its /dev, /proc, /sys and /boot are found."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from appliance.hardware.raspberry_pi import pi_model
from appliance.kit.doctor.findings import Finding
from appliance.report.computer import is_undervolted

BOOT_SETTINGS = "boot/firmware/config.txt"
LOW_DISK_MIB = 200
STOP_THE_GAME = "The dashboard shows its health. To test here: sudo systemctl stop slipperboard"
_DEVICES_OF_GROUP = {"gpio": "dev/gpiochip*", "spi": "dev/spidev0.*", "audio": "dev/snd/pcm*"}
# On these boards the SPI clock follows the core's, which otherwise changes with the load and spoils the LEDs' timing.
_STEADY_CLOCK_LINES = {"Pi Zero 2": "core_freq=250", "Pi 3": "core_freq=250", "Pi 4": "core_freq_min=500"}
_UNDER_VOLTAGE_SINCE_BOOT = 1 << 16


def check_spi(root: Path) -> Finding:
    if not all((root / f"dev/spidev0.{device}").exists() for device in (0, 1)):
        fix = f"Put dtparam=spi=on in /{BOOT_SETTINGS} (install.sh does), and reboot."
        return Finding("spi", "fault", "SPI is off: /dev/spidev0.0 and 0.1 are not both there.", fix)
    lines = _read(root / BOOT_SETTINGS).split("\n")
    for board, line in _STEADY_CLOCK_LINES.items():
        if board in (pi_model(root) or "") and line not in map(str.strip, lines):
            fix = f"Put {line} in /{BOOT_SETTINGS} (install.sh does), and reboot."
            return Finding("spi", "warning", "SPI's clock can drift, which makes the LEDs flicker.", fix)
    return Finding("spi", "ok", "SPI is on.")


def check_groups(root: Path) -> Finding:
    """Check that each device is open to its group, which is how the service reaches it without being root."""
    for group, pattern in _DEVICES_OF_GROUP.items():
        for device in sorted(root.glob(pattern)):
            status, name = device.stat(), f"/{device.relative_to(root)}"
            if _group_of(device) != group or status.st_mode & 0o060 != 0o060:
                fix = "Raspberry Pi OS's udev rules do that: sudo apt install raspberrypi-sys-mods, and reboot."
                return Finding("groups", "fault", f"{name} is not open to the group {group}.", fix)
            if not os.access(device, os.R_OK | os.W_OK):
                fix = f"Run this with sudo, or: sudo usermod -aG {group} $USER, and log in again."
                return Finding("groups", "warning", f"You are not in the group {group}, which {name} needs.", fix)
    return Finding("groups", "ok", "The devices are open to the groups gpio, spi and audio.")


def check_power(root: Path) -> Finding:
    fix = "Use a 5 V 4 A supply and short, thick power wires. Measure 5.0 to 5.2 V at the Pi's header."
    is_low = is_undervolted(root)
    if is_low is None:
        return Finding("power", "skipped", "This Pi cannot sense its voltage. If it restarts by itself, measure it.")
    if is_low:
        return Finding("power", "fault", "The voltage is too low now.", fix)
    if _throttling_flags(root) & _UNDER_VOLTAGE_SINCE_BOOT:
        return Finding("power", "warning", "The voltage has been too low since the last boot.", fix)
    return Finding("power", "ok", "No under-voltage.")


def check_disk(state_dir: Path) -> Finding:
    # Before the first game the folder may not exist, and without sudo it may be closed to us.
    folder = next(path for path in (state_dir, *state_dir.absolute().parents) if os.access(path, os.F_OK))
    if not folder.is_dir():
        return Finding("disk", "fault", f"{folder} is a file, so games cannot be kept in it.", "Move it away.")
    if os.statvfs(folder).f_flag & os.ST_RDONLY:
        fix = "Reboot. If it stays so, the SD card is worn out: back up from the dashboard, and replace it."
        return Finding("disk", "fault", f"{state_dir} is read-only, so games are not saved.", fix)
    free_mib = shutil.disk_usage(folder).free >> 20
    if free_mib < LOW_DISK_MIB:
        fix = "Make room, for example with: sudo apt clean"
        return Finding("disk", "warning" if free_mib else "fault", f"Only {free_mib} MiB free for {state_dir}.", fix)
    return Finding("disk", "ok", f"{free_mib:,} MiB free for {state_dir}.")


def check_clock(root: Path) -> Finding:
    if (root / "run/systemd/timesync/synchronized").exists():
        return Finding("clock", "ok", "The clock has been set since boot.")
    words = "The internet has not set the clock since boot, so quiet hours wait until a paired phone opens the page."
    return Finding("clock", "warning", words, "Join a network with internet, then: sudo timedatectl set-ntp true")


def service_is_running(root: Path) -> bool:
    return bool(_read(root / "sys/fs/cgroup/system.slice/slipperboard.service/cgroup.procs"))


def _throttling_flags(root: Path) -> int:
    try:
        answer = subprocess.run([root / "usr/bin/vcgencmd", "get_throttled"], capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return 0
    flags = re.match(rb"throttled=0x([0-9a-f]+)", answer)
    return int(flags[1], 16) if flags else 0


def _group_of(device: Path) -> str | None:
    try:
        return device.group()
    except KeyError:
        return None


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
