"""One board's topics, all under `slipperboard/<id>/`."""

from appliance.settings.mqtt import check_id

ONLINE = b"online"
OFFLINE = b"offline"


class Topics:
    def __init__(self, board_id: str) -> None:
        check_id(board_id)
        self.prefix = f"slipperboard/{board_id}/"
        self.status = self.prefix + "status"
        self.connection = self.prefix + "connection"
        self.state = self.prefix + "state"
        self.view = self.prefix + "view"
        self.event = self.prefix + "event"
        self.health = self.prefix + "health"
        self.layout = self.prefix + "layout"
        self.walk = self.prefix + "walk"
        self.settings = self.prefix + "settings"
        self.family = self.prefix + "family"
        self.sim_input = self.prefix + "sim/input"
        self.sim_leds = self.prefix + "sim/leds"
        self.sim_sound = self.prefix + "sim/sound"
        self.sim_base = self.prefix + "sim/base"

    def request(self, action: str) -> str:
        return f"{self.prefix}request/{action}"

    def response(self, action: str) -> str:
        return f"{self.prefix}response/{action}"

    def name_of(self, topic: str) -> str:
        """Return the part after the prefix, such as `state` or `request/undo`."""
        return topic.removeprefix(self.prefix)
