"""Where each request goes, and the requests that the daemon answers itself. See `mqtt.requests`."""

import threading
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from appliance.daemon.boundary import FaultBoundary
from appliance.daemon.health import health_of
from appliance.errors import BadInput, Refused, phrase, suggest
from appliance.mqtt.messages import Report
from appliance.mqtt.requests import (
    ACTIONS,
    DAEMON_ACTIONS,
    GAME_ACTIONS,
    HOUSEHOLD_ACTIONS,
    Envelope,
    Id,
    Request,
    SwitchPause,
)
from appliance.referee.inputs import Pause, Resume, StartNewGame
from appliance.settings.preferences import Cells

if TYPE_CHECKING:
    from appliance.daemon.loop import Daemon


def handle(daemon: "Daemon", request: Request) -> None:
    """Act on a request, or pass it to the household. The response follows whatever the request has changed."""
    revision, transactions = daemon.driver.scene.state.revision, daemon.transactions
    if request.action in HOUSEHOLD_ACTIONS:
        if not daemon.storage.add_job(request, revision):
            daemon.link.respond(request.refused(phrase("busy", "wait")))
        elif request.action == "settings":
            transactions.answer(request, revision, daemon.storage.apply_early)
        return
    is_repeated = request in transactions
    response = transactions.answer(request, revision, lambda _: _act(daemon, request))
    needs_receipt = request.action in GAME_ACTIONS and request in transactions and not is_repeated
    if request.action != "report" or response.fields["status"] != "ok":  # a report's own thread answers
        daemon.hand_to_storage(response, request.key if needs_receipt else "")


def _act(daemon: "Daemon", request: Request) -> None:
    if request.action in GAME_ACTIONS:
        asked = request.read_as(GAME_ACTIONS[request.action])
        daemon.learner.stop(daemon.game_clock.t)  # whatever is asked of the game ends a walk that was left open
        daemon.driver.ask((Pause() if asked.on else Resume()) if isinstance(asked, SwitchPause) else asked)
    elif request.action == "report":
        _start_report(daemon, request)
    elif request.action in DAEMON_ACTIONS:
        handler = globals()[request.action]
        handler(daemon, **request.arguments_for(handler))
    else:
        raise BadInput(f'There is no action "{request.action}". {suggest(request.action, ACTIONS)}')


def pairing(
    daemon: "Daemon",
    stage: Literal["asking", "paired", "cancelled"],
    code: Annotated[str, Meta(pattern="^[1-6]{0,6}$(?!\\n)")] = "",
) -> None:
    """From the dashboard. While a phone is `asking`, a hold of the Slipper does not speak the board's address."""
    daemon.notices.note_pairing(stage, code, daemon.game_clock.now_s)


def shutdown(daemon: "Daemon") -> None:
    if daemon.setup.mock:
        raise Refused(phrase("no-shutdown"))
    daemon.notices.say_goodbye(daemon.game_clock.now_s)


def clock(daemon: "Daemon", epoch_s: Annotated[float, Meta(ge=1.7e9, le=1e10)]) -> None:
    """The time, in seconds since 1970, for a board that has had none from the internet."""
    daemon.local_time.set_by_phone(epoch_s)


def make_voice(daemon: "Daemon") -> None:
    """Make the narrator's voice for the chosen language. `health` shows how far it is."""
    daemon.sound.narrator.make_voice()


def relay_sound(daemon: "Daemon", on: bool = True) -> None:
    """On mock pins, or with no speaker: what the board would play is published on `sim/sound`."""
    if on and not (daemon.setup.mock or daemon.sound.lacks_a_speaker or daemon.sound.narrator.needed):
        raise Refused(phrase("own-speaker"))
    daemon.sound.relay(on=on)


def choose_board(daemon: "Daemon", key: Id) -> None:
    daemon.learner.stop(daemon.game_clock.t)
    daemon.boards.choose(key, daemon.game_clock.t)


def learn_track(daemon: "Daemon", on: bool = True, cells: Cells = ()) -> None:
    """`cells` is what has been walked so far, to go on from."""
    if on:
        daemon.learner.start(cells, daemon.game_clock.t)
    else:
        daemon.learner.stop(daemon.game_clock.t)


def watch(
    daemon: "Daemon", on: bool = True, speed: Annotated[float, Meta(ge=0.25, le=100)] = 1.0, game: Id | None = None
) -> None:
    """Mock pins only: simulated children play, on the board of `game` if it is given."""
    mock_input, by_game = daemon.mock_input, daemon.boards.by_game()
    if mock_input is None or daemon.driver.scene.slipper_only:
        raise Refused(phrase("no-watch"))
    if not on:
        mock_input.stop_watching()
        return
    if game and game not in by_game:
        raise BadInput(f'There is no active board for "{game}". {suggest(game, by_game)}')
    board = by_game[game] if game else mock_input.watched or next(iter(by_game.values()))
    if not mock_input.watched and daemon.driver.scene.state.phase != "lobby":
        daemon.driver.ask(StartNewGame())  # a child's game is not theirs to finish
    daemon.learner.stop(daemon.game_clock.t)
    mock_input.watch(board, speed)


def _start_report(daemon: "Daemon", request: Request) -> None:
    """It has a thread of its own: reading the log can take seconds, and neither play nor saving may wait."""
    request.read_as(Envelope)
    # Taken here, since only the loop may look at the table.
    health, devices = health_of(daemon), daemon.devices
    facts = (health, daemon.storage.preferences, daemon.local_time(), devices.strip_driver, devices.timings.summary())

    def respond() -> None:
        response = request.refused(phrase("no-report"))
        with FaultBoundary("report"):
            from appliance.report.text import Running, report_text  # most boards never need it

            response = request.granted(
                Report(report_text(daemon.setup.settings, daemon.setup.state_dir, Running(*facts)))
            )
        daemon.reporting.release()
        daemon.link.respond(response)

    if not daemon.reporting.acquire(blocking=False):
        raise Refused(phrase("making-report", "wait"))
    threading.Thread(target=respond, name="report", daemon=True).start()
