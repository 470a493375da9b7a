"""A folder laid out as a Pi's card, for `install.sh --root`, with stand-ins for what would act on a running system."""

import os
import shutil
import subprocess
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
BOOT_CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n"

STAND_INS = {
    # A release behaves as a comment in its unit file says; a new one also rewrites the saved games.
    "systemctl": """
        unit=$root/opt/slipperboard/current/systemd/slipperboard.service
        case "$1 $2" in
        "restart slipperboard.service")
            if grep -q '# migrates' "$unit"; then echo migrated >"$root/var/lib/slipperboard/games"; fi
            ! grep -q '# cannot start' "$unit" ;;
        show*) if grep -q '# keeps crashing' "$unit"; then echo "InvocationID=$(date +%N)"; fi ;;
        esac""",
    "uv": """
        [[ ! -e $root/offline ]] || exit 1
        if [[ $1 == venv ]]; then mkdir -p "${!#}/bin" "${!#}/lib/python3.13/site-packages"; fi""",
    "apt-get": """
        if [[ $* == *" install "* ]]; then
            mkdir -p "$root/etc/mosquitto/conf.d" && touch "$root/etc/mosquitto/mosquitto.conf"
        elif [[ $* == *" purge "* ]]; then rm -r "$root/etc/mosquitto"; fi""",
    "mosquitto_passwd": f'{shutil.which("mosquitto_passwd")} "$@"',
    "sync": "",
    "sleep": "",
}
PREAMBLE = """#!/bin/bash
root=$(dirname "$(dirname "$0")")
call="${0##*/} $*"
echo "$call" >>"$root/stand-ins/calls"
if [[ -n ${CUT_POWER_AT-} && $call == "$CUT_POWER_AT"* ]]; then kill -KILL "$INSTALLER_PID"; exit 1; fi
"""


class Card:
    def __init__(self, folder: Path) -> None:
        self.root = folder / "card"
        self.source = folder / "a checkout"
        for name in ("install", "systemd", "config"):
            shutil.copytree(CHECKOUT / name, self.source / name)
        for name in ("install.sh", "pyproject.toml", "requirements.lock"):
            shutil.copy(CHECKOUT / name, self.source)
        for name in ("appliance", "sounds"):
            (self.source / name).mkdir()

        self.write("boot/firmware/config.txt", BOOT_CONFIG)
        self.write("etc/hostname", "raspberrypi\n")
        self.write("etc/avahi/avahi-daemon.conf", "[server]\nuse-ipv4=yes\n")
        self.write("etc/NetworkManager/NetworkManager.conf", "[main]\n")
        for name, script in STAND_INS.items():
            self.write(f"stand-ins/{name}", PREAMBLE + script).chmod(0o755)

    def copy_from(self, other: "Card") -> None:
        shutil.copytree(other.root, self.root, symlinks=True, dirs_exist_ok=True)
        for link in [path for path in self.root.rglob("*") if path.is_symlink()]:
            target = str(link.readlink()).replace(str(other.root), str(self.root))
            link.unlink()
            link.symlink_to(target)

    def write(self, path: str, text: str) -> Path:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)
        return self.root / path

    def read(self, path: str) -> str:
        return (self.root / path).read_text()

    def attempt(self, *options: str, cut_power_at: str = "") -> subprocess.CompletedProcess[str]:
        installer = [self.source / "install.sh", "--root", self.root, *options]
        command = ["bash", "-c", 'INSTALLER_PID=$$ exec "$@"', "-", *installer]
        environment = {**os.environ, "CUT_POWER_AT": cut_power_at}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    def install(self, *options: str) -> str:
        result = self.attempt(*options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def fetch_release_that(self, *habits: str) -> None:
        unit = (CHECKOUT / "systemd/slipperboard.service").read_text()
        (self.source / "systemd/slipperboard.service").write_text(unit + "".join(f"# {habit}\n" for habit in habits))

    @property
    def release(self) -> str:
        return (self.root / "opt/slipperboard/current").readlink().name

    def files(self) -> dict[str, tuple[int, bytes | Path]]:
        """Mode and content by path, without what a reboot would clear."""
        return {
            name: (path.lstat().st_mode, path.readlink() if path.is_symlink() else path.read_bytes())
            for path in self.root.rglob("*")
            if (path.is_symlink() or path.is_file())
            and not (name := str(path.relative_to(self.root))).startswith(("run/", "stand-ins/"))
        }
