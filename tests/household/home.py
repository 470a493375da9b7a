"""A Playroom with a Household, asked through the same bytes as MQTT carries."""

import json

import msgspec

from appliance.household.household import Household, family
from appliance.household.shelf import Shelf
from appliance.mqtt.requests import read_request
from appliance.settings.preferences import Preferences
from appliance.settings.wiring import Wiring
from appliance.sounds.cues import Cue, Variant
from tests.household import phone
from tests.storage.playroom import Playroom

BUILT_IN = b"OggS as it came with the board"


class Home(Playroom):
    defaults = Preferences()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.household.transfers.drop_idle(for_s=0)
        self.store.close()

    def ask(self, action, **body):
        answer = self.household.handle(read_request(action, json.dumps(body).encode()))
        return json.loads(msgspec.json.encode(answer or {}))

    def family(self):
        return family(self.household)

    def add_child(self, name, birthday=None, seat=None):
        child = self.ask("save_child", name=name, birthday=birthday)["child"]
        if seat is not None:
            self.ask("seat_child", seat=seat, child=child)
        return child

    def record(self, cue, data):
        self.ask("set_recording", cue=cue, file=phone.upload(self.ask, data))

    def copy_in(self, name, data):
        (self.state_dir / name).parent.mkdir(exist_ok=True)
        (self.state_dir / name).write_bytes(data)

    def listen_to(self, cue, **options):
        return phone.download(self.ask, self.ask("get_recording", cue=cue, **options))

    def back_up(self):
        return phone.download(self.ask, self.ask("backup"))

    def restore(self, backup):
        return self.ask("restore", file=phone.upload(self.ask, backup))

    def everything(self):
        """All that a backup holds, as the phone and the disk show it."""
        history = self.ask("history", limit=100)
        return {
            "settings": self.household.preferences,
            "family": self.family(),
            "history": history,
            "replays": [self.ask("replay", game_id=game["game_id"]) for game in history["games"]],
            "files": {path.name: path.read_bytes() for path in self.state_dir.glob("*/*") if path.suffix != ".zip"},
        }

    def _open(self):
        super()._open()
        built_in = self.state_dir.parent / "built-in.ogg"
        if not built_in.exists():
            built_in.write_bytes(BUILT_IN)
        catalog = {
            name: Cue(name, "voice", "When it is said", (Variant(str(built_in), 1, "Hooray!"),))
            for name in ("win", "hello")
        }
        self.household = Household(self.store, self.defaults, Shelf(self.state_dir / "boards", Wiring(), games=()))
        self.household.catalog = lambda: catalog
