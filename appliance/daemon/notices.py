"""The appliance's own notices: that it is ready, that something is wrong, where the phone finds it, and goodbye."""

import subprocess
import threading
from math import inf

from appliance.daemon.address import own_address
from appliance.engine import Step
from appliance.errors import phrase
from appliance.mqtt.requests import PAIRING_WINDOW_S
from appliance.referee.events import Notice, SlipperHeld

SENSOR_FAULT_AGAIN_S = 600.0
SHORTEST_GOODBYE_S, LONGEST_GOODBYE_S = 1.0, 6.0


class SystemNotices:
    def __init__(self, dashboard_port: int) -> None:
        self.waiting = [Notice("ready")]
        self.power_fault: str | None = None
        self._port = "" if dashboard_port == 80 else f":{dashboard_port}"
        self._sensors_were_working = True
        self._phone_asking_until_s = self._sensor_fault_told_s = -inf
        self._goodbye_at_s = inf

    def note_pairing(self, stage: str, code: str, now_s: float) -> None:
        self._phone_asking_until_s = now_s + PAIRING_WINDOW_S if stage == "asking" else now_s
        if stage == "paired":
            self.waiting.append(Notice("paired"))
        elif stage == "asking" and code:
            self.waiting.append(Notice("pairing_code", code))

    def note_sensors(self, working: bool, now_s: float) -> None:
        """Announce that the sensors have failed, at most every ten minutes: a loose wire comes and goes."""
        if self._sensors_were_working and not working and now_s - self._sensor_fault_told_s >= SENSOR_FAULT_AGAIN_S:
            self._sensor_fault_told_s = now_s
            self.waiting.append(Notice("sensors_failed"))
        self._sensors_were_working = working

    def take(self, steps: list[Step], now_s: float) -> list[Notice]:
        """Return what is to be said, with the address if the Slipper was held outside a game in these steps."""
        for scene in (update.scene for step in steps for update in step.updates if SlipperHeld() in update.events):
            is_in_game = scene.state.phase == "playing" and not scene.state.put_away
            if not (is_in_game or scene.on_screen) and now_s >= self._phone_asking_until_s:
                self.waiting.append(Notice("address", host + self._port if (host := own_address()) else ""))
        notices, self.waiting = self.waiting, []
        return notices

    def say_goodbye(self, now_s: float) -> None:
        self.waiting.append(Notice("shutting_down"))
        self._goodbye_at_s = min(self._goodbye_at_s, now_s)

    def switch_off_after_goodbye(self, now_s: float, *, is_speaking: bool) -> None:
        """Power off once the goodbye has been said. systemd then stops the daemon, which saves on its way out."""
        if now_s - self._goodbye_at_s >= (LONGEST_GOODBYE_S if is_speaking else SHORTEST_GOODBYE_S):
            self._goodbye_at_s = inf
            threading.Thread(target=self._switch_off, name="power", daemon=True).start()

    def _switch_off(self) -> None:
        try:
            subprocess.run(["systemctl", "poweroff"], capture_output=True, text=True, timeout=60, check=True)
        except (OSError, subprocess.SubprocessError) as error:
            why = str(getattr(error, "stderr", None) or error).strip()[:200]
            self.power_fault = f"{phrase('still-on')} {why}"
