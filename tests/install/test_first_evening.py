"""The installed settings that decide whether a real Pi is heard, stays on, and stays on the network."""

import re
import stat
from configparser import ConfigParser

from appliance.settings.file import LONGEST_BUFFER_MS
from appliance.sounds.mixing import RATE
from tests.install.card import CHECKOUT

NETPLAN_PROFILE = "run/NetworkManager/system-connections/netplan-wlan0-Our%20Home.nmconnection"
SPARE_PROFILE = "etc/NetworkManager/system-connections/spare-wlan0-Our%20Home.nmconnection"
HOME_WIFI = """[connection]
id=netplan-wlan0-Our Home
type=wifi
uuid=1cdb3920-82f6-3a30-a05d-51bf770adb39
[wifi]
ssid=Our Home
[wifi-security]
key-mgmt=wpa-psk
psk=id=$uuid= \\\\&
"""


def parameters_by_overlay(boot_config):
    """As the firmware reads them: a dtparam goes to the overlay before it. "" is the Pi's own device tree."""
    found, overlay = {}, ""
    for key, value in re.findall(r"^(dtoverlay|dtparam)=(.*)$", boot_config, re.MULTILINE):
        if key == "dtoverlay":
            overlay, _, value = value.partition(",")
        found.setdefault(overlay, {}).update(one.partition("=")[::2] for one in value.split(",") if one)
    return found


def sections(text):
    parser = ConfigParser(interpolation=None)
    parser.read_string(text)
    return {name: dict(parser[name]) for name in parser.sections()}


def test_the_jack_is_off_and_a_line_below_the_block_turns_it_on(installed):
    boot_config = installed.read("boot/firmware/config.txt")
    assert parameters_by_overlay(boot_config)[""] == {"audio": "off", "spi": "on"}
    assert parameters_by_overlay(boot_config + "dtparam=audio=on\n")[""]["audio"] == "on"


def test_the_power_button_must_be_held_for_two_seconds(installed):
    assert parameters_by_overlay(installed.read("boot/firmware/config.txt"))["gpio-shutdown"] == {"debounce": "2000"}


def test_alsa_mixes_at_the_games_rate_with_room_for_its_longest_buffer(installed):
    alsa = installed.read("etc/alsa/conf.d/60-slipperboard.conf")
    assert re.findall(r"\brate (\d+)", alsa) == [str(RATE)] * 2
    assert round(1000 * int(*re.findall(r"buffer_size (\d+)", alsa)) / RATE) >= LONGEST_BUFFER_MS


def test_wifi_never_saves_power(installed):
    (section,) = sections(installed.read("etc/NetworkManager/conf.d/slipperboard.conf")).values()
    assert section["wifi.powersave"] == "2"


def test_the_log_is_kept_on_the_card_whatever_the_system_or_raspi_config_chose(installed):
    (ours,) = (installed.root / "etc/systemd/journald.conf.d").iterdir()
    assert sections(ours.read_text())["Journal"]["storage"] == "persistent"
    assert ours.name > "99-", "the last name wins"


def test_the_homes_wifi_has_a_spare_that_outlasts_netplans_files_and_an_uninstall(card):
    card.write(NETPLAN_PROFILE, HOME_WIFI)
    card.write("run/NetworkManager/system-connections/netplan-eth0.nmconnection", "[connection]\ntype=ethernet\n")
    assert "psk" not in card.install()
    (card.root / NETPLAN_PROFILE).unlink()
    card.install()
    card.install("--uninstall", "--purge")
    assert [name for name in card.files() if "system-connections" in name] == [SPARE_PROFILE]
    connection = {"id": "spare-wlan0-Our Home", "type": "wifi", "autoconnect-priority": "-1"}
    assert sections(card.read(SPARE_PROFILE)) == sections(HOME_WIFI) | {"connection": connection}
    assert stat.S_IMODE((card.root / SPARE_PROFILE).stat().st_mode) == 0o600


def make_it_a(card, model, kernel="6.18.50"):
    card.write("proc/device-tree/model", f"Raspberry Pi {model} Rev 1.0\0")
    card.write("proc/sys/kernel/osrelease", f"{kernel}+rpt-rpi-v8\n")


def test_wpa3_is_turned_off_only_on_the_pi_and_kernel_where_that_is_known_to_help(card):
    for model, kernel in (("Zero 2 W", "6.12.47"), ("4 Model B", "6.18.50")):
        make_it_a(card, model, kernel)
        assert f"would write: {card.root}/etc/modprobe.d" not in card.install("--dry-run")
    make_it_a(card, "Zero 2 W")
    assert f"wrote {card.root}/etc/modprobe.d" in card.install()
    (file,) = card.root.glob("etc/modprobe.d/*")
    assert file.name > "rpi-brcmfmac.conf", "the last name wins"
    assert "options brcmfmac feature_disable=0x2282000\n" in file.read_text()
    card.install("--uninstall")
    assert not file.exists()


def test_cloud_init_is_turned_off_once_it_has_finished_and_on_again_only_if_we_turned_it_off(used_card):
    card, switch = used_card, used_card.root / "etc/cloud/cloud-init.disabled"
    make_it_a(card, "Zero 2 W")
    card.install()
    assert not switch.exists()
    card.write("var/lib/cloud/instance/boot-finished", "")
    card.install()
    assert switch.exists()
    card.install("--uninstall")
    assert not switch.exists()
    switch.touch()
    card.install()
    card.install("--uninstall")
    assert switch.exists()


def test_the_guide_names_an_imager_that_can_set_up_trixie():
    assert "Raspberry Pi Imager 2.0 or later" in (CHECKOUT / "docs/install.md").read_text()
