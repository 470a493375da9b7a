"""install.sh on a card that the test made. What needs a running system is in tools/boot_test."""

import fcntl
import stat

import pytest

from tests.install.card import BOOT_CONFIG

HOTSPOT_PROFILE = "etc/NetworkManager/system-connections/slipperboard-hotspot.nmconnection"
OTHER_MOMENTS = ("uv pip", "sync", "systemctl daemon-reload")
PASSWORDS = [f"etc/slipperboard/{name}-password" for name in ("mqtt", "mqtt-remote", "hotspot")]


def test_it_ends_with_the_address_the_hotspot_and_a_request_to_reboot(installed):
    ending = installed.printed.split("== Slipperboard is installed")[1]
    assert "segno --compact http://" in ending
    assert "http://slipperboard.local:8080" in ending
    assert installed.read("etc/slipperboard/hotspot-password").strip() in ending
    assert "sudo reboot" in ending


def test_a_name_and_a_port_that_the_maker_chose_are_kept(card):
    card.write("etc/hostname", "nursery\n")
    card.write("etc/slipperboard/slipperboard.toml", "[sound]\nport = 1\n[Dashboard]\r\nport = 8123 # ours\r\n")
    assert "http://nursery.local:8123" in card.install()
    assert "host-name" not in card.read("etc/avahi/avahi-daemon.conf")
    assert "<port>8123</port>" in card.read("etc/avahi/services/slipperboard.service")


def test_the_starter_gets_its_settings_and_never_loses_a_makers_own(card, installed):
    file, starter = "etc/slipperboard/slipperboard.toml", (card.source / "config/starter.toml").read_text()
    card.copy_from(installed)
    card.install("--starter")
    assert card.read(file) == starter
    for own, is_told in ((starter.replace("strip = true", "strip = false"), False), ("games = ['pooh']\n", True)):
        card.write(file, own)
        assert ("move it away" in card.install("--starter")) == is_told
        assert card.read(file) == own


def test_a_second_run_changes_nothing(used_card):
    before = used_card.files()
    assert "wrote" not in used_card.install()
    assert used_card.files() == before


def test_a_dry_run_changes_nothing_and_runs_nothing(card):
    before = card.files()
    assert f"would write: {card.root}/boot/firmware/config.txt" in card.install("--dry-run")
    assert card.files() == before
    assert not (card.root / "stand-ins/calls").exists()


@pytest.mark.parametrize("options", [[], ["--uninstall", "--purge"]])
def test_a_dry_run_of_an_upgrade_or_a_removal_changes_nothing(used_card, options):
    used_card.fetch_release_that("migrates")
    before = used_card.files()
    used_card.install("--dry-run", *options)
    assert used_card.files() == before


def test_boot_settings_go_in_a_marked_block_after_a_backup(installed):
    theirs, ours = installed.read("boot/firmware/config.txt").split("# >>> slipperboard")
    assert theirs == installed.read("boot/firmware/config.txt.before-slipperboard") == BOOT_CONFIG
    assert ours.splitlines()[1] == "[all]", "not left under the [cm4] above it"
    assert ours.splitlines()[-2:] == ["[all]", "# <<< slipperboard"]


def test_a_makers_line_below_an_older_block_stays_below_the_new_one(used_card):
    edited = used_card.read("boot/firmware/config.txt") + "dtparam=audio=on\n"
    used_card.write("boot/firmware/config.txt", edited.replace("dtoverlay=\n", ""))
    used_card.install()
    assert used_card.read("boot/firmware/config.txt") == edited


def test_a_block_that_lost_its_end_is_reported_and_not_guessed_at(card):
    damaged = "# >>> slipperboard: install.sh rewrites this block\ndtparam=spi=on\narm_64bit=1\n"
    card.write("boot/firmware/config.txt", damaged)
    result = card.attempt()
    assert result.returncode == 1
    assert "has lost the line" in result.stderr
    assert card.read("boot/firmware/config.txt") == damaged


def test_each_board_has_passwords_of_its_own_that_others_cannot_read(card, installed):
    card.install()
    passwords = {each.read(path).strip() for each in (card, installed) for path in PASSWORDS}
    assert len(passwords) == 6
    assert {len(password) for password in passwords} == {16}
    for path in [*PASSWORDS, HOTSPOT_PROFILE, "etc/mosquitto/slipperboard.passwords"]:
        assert not (card.root / path).stat().st_mode & stat.S_IRWXO
    assert f"psk={card.read(PASSWORDS[2])}" in card.read(HOTSPOT_PROFILE)
    assert not any(password in card.read("stand-ins/calls") for password in passwords), "never on a command line"


def test_a_broker_that_was_there_before_is_never_touched(card):
    card.write("etc/mosquitto/mosquitto.conf", "password_file /etc/mosquitto/theirs\n")
    assert "left as it is" in card.install()
    card.install("--uninstall", "--purge")
    assert [name for name in card.files() if "mosquitto" in name] == ["etc/mosquitto/mosquitto.conf"]
    assert "restart mosquitto" not in card.read("stand-ins/calls")


def test_only_lgpio_is_borrowed_from_the_systems_python(card):
    card.write("proc/device-tree/model", "Raspberry Pi Zero 2 W Rev 1.0")
    for name in ("lgpio.py", "_lgpio.cpython-313-aarch64-linux-gnu.so", "numpy/__init__.py"):
        card.write(f"usr/lib/python3/dist-packages/{name}", "")
    card.install()
    borrowed = (card.root / "opt/slipperboard/current/lib/python3.13/site-packages").iterdir()
    assert {path.name for path in borrowed} == {"lgpio.py", "_lgpio.cpython-313-aarch64-linux-gnu.so"}
    assert "python3-lgpio" in card.read("stand-ins/calls")


def test_the_display_runs_only_when_asked_for(card, installed):
    card.copy_from(installed)
    assert "enable --quiet slipperboard-display" not in card.read("stand-ins/calls")
    card.install("--display")
    assert "enable --quiet slipperboard-display" in card.read("stand-ins/calls")


@pytest.mark.parametrize(
    "moment", ["mosquitto_passwd", *(pytest.param(call, marks=pytest.mark.long) for call in OTHER_MOMENTS)]
)
def test_an_interrupted_install_is_finished_by_the_next_run(card, installed, moment):
    assert card.attempt(cut_power_at=moment).returncode < 0
    card.install()
    assert card.files().keys() == installed.files().keys()


def test_uninstalling_keeps_games_and_settings_until_told(card, installed):
    blank = card.files()
    card.copy_from(installed)
    card.write("var/lib/slipperboard/games", "ours\n")
    card.install("--uninstall")
    assert card.files().keys() - blank.keys() == {
        *PASSWORDS,
        "var/lib/slipperboard/games",
        "etc/slipperboard/slipperboard.toml",
        "etc/sysusers.d/slipperboard.conf",
    }
    card.install("--uninstall", "--purge")
    assert card.files() == blank


@pytest.mark.parametrize("options", [["--instal"], ["--purge"], ["--root", "no-such-folder"]])
def test_a_wrong_option_is_refused_by_name(card, options):
    result = card.attempt("--dry-run", *options)
    assert result.returncode == 2
    assert options[0] in result.stderr


def test_two_installers_do_not_run_at_once(card):
    with card.write("run/slipperboard-install.lock", "").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "another install.sh is running" in card.attempt().stderr
