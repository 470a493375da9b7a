"""Children at the mock base, who play through MQTT while a test watches the phone."""

from tests.support.client import Client
from tests.support.waiting import wait_until

BLUE, YELLOW, PINK = 0, 1, 2
POOH, PIGLET = 1, 2
SETTLING_S = 3


class Tabletop:
    def __init__(self, client: Client, game: str = "cinderella", daemon=None) -> None:
        """With a DaemonThread, the time that a piece takes to settle is skipped."""
        self.client, self._daemon = client, daemon
        self.layout = next(board for board in client.wait_for("layout")["boards"] if board["game"] == game)
        self.cells: dict[int, int] = {}

    def join(self, *seats: int) -> None:
        for seat in seats:
            self.put(seat, self.layout["start"][seat])
        self.client.wait_for("state", lambda state: len(state["players"]) == len(self.cells))

    def put(self, seat: int, cell: int) -> None:
        self.lift(seat)
        self.client.put(cell)
        self.cells[seat] = cell
        if self._daemon and cell not in self.layout["start"]:
            self.client.wait_for("sim/base", lambda base: set(base["occupied"]) == set(self.cells.values()))
            self._daemon.skip(SETTLING_S)

    def lift(self, seat: int) -> None:
        if seat in self.cells:
            self.client.lift(self.cells.pop(seat))

    def move(self, seat: int, space: int) -> None:
        self.put(seat, self.layout["track"][space - 1]["cell"])
        self.client.wait_for("state", lambda state: self.at(seat) == space)

    def at(self, seat: int) -> int | str:
        return next(player["at"] for player in self.client.last("state")["players"] if player["seat"] == seat)

    def first_space_with(self, picture: str) -> int:
        return next(number for number, space in enumerate(self.layout["track"], 1) if space.get("picture") == picture)

    def open_game(self) -> None:
        """Blue has moved to space 2 and Pink to space 4, and it is Blue's turn."""
        self.join(BLUE, PINK)
        self.move(BLUE, 2)
        self.move(PINK, 4)

    def race_to_the_pole(self, winner: int, other: int) -> None:
        """A move each, a lift from the parent, and the winning move."""
        self.join(winner, other)
        self.move(winner, 1)
        self.move(other, 2)
        self.place(winner, self.pole - 1)
        self.move(winner, self.pole)
        self.client.wait_for_event("won", seat=winner)

    @property
    def pole(self) -> int:
        return next(number for number, space in enumerate(self.layout["track"], 1) if space.get("special") == "pole")

    def place(self, seat: int, space: int) -> None:
        """As a parent would: on the phone, and then on the base."""
        before = len(self.client.events("put_right"))
        assert self.client.request("place_piece", seat=seat, at=space)["status"] == "ok"
        self.client.wait_for("state", lambda state: state["attention"])
        self.put(seat, self.layout["track"][space - 1]["cell"])
        wait_until(lambda: len(self.client.events("put_right")) > before, "the piece to be in its place")

    def add_child(self, name: str, seat: int | None = None, **more: str) -> str:
        child = self.client.request("save_child", name=name, **more)["child"]
        if seat is not None:
            assert self.client.request("seat_child", seat=seat, child=child)["status"] == "ok"
        return child
