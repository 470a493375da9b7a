"""The one thread that touches the disk. It saves the game, then publishes it, then answers the household's requests.

So what was published survives a power cut. In a long stall, events are dropped and each game's last save is kept.
"""

import threading
import time
from collections import deque
from itertools import groupby
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from appliance.daemon.boundary import FaultBoundary
from appliance.daemon.link import MqttLink
from appliance.daemon.transactions import Transactions
from appliance.discovery.memory import Memory
from appliance.engine import Step
from appliance.errors import phrase
from appliance.household.household import Household, family, settings
from appliance.mqtt.messages import event_payload
from appliance.mqtt.requests import Request, Response
from appliance.mqtt.topics import OFFLINE, ONLINE
from appliance.referee.update import Update
from appliance.storage.faults import Fault
from appliance.storage.traces import TraceWriter

MAX_STEPS = 1000
MAX_JOBS = 64
SEQ_BLOCK = 1000
"""Events are numbered from a block that each save reserves, so that a reminder or a twinkle writes nothing."""
RETRY_EVERY_S = 10.0
QUIET_AFTER_S = 1.0
STALLED_AFTER_S = 5.0
LONGEST_JOB_S = 300.0
CLOSE_TIMEOUT_S = 5.0
LAST_COPY_TIMEOUT_S = 3.0


class _News(Struct):
    """What the loop has handed over since the last batch."""

    steps: list[Step] = []
    responses: list[Response] = []
    receipts: list[str] = []
    has_gap: bool = False


class StorageWorker:
    def __init__(self, household: Household, link: MqttLink, seq: int) -> None:
        self.household = household
        self.preferences, self.family = household.preferences, family(household)
        """Those in force. The loop reads them without a lock, so each is replaced whole."""
        self.recalled: Memory | None = None
        """The family's memory, if a restore or a deletion has changed it. The loop takes it."""
        self.online = False
        """Whether the sensors have been read. It is published after the state, so that `online` promises one."""
        self.thread = threading.Thread(target=self._work, name="storage", daemon=True)
        self._store, self._link = household.store, link
        self._traces = TraceWriter(household.state_dir, household.store.file.disk)
        self._seq = self._reserved_seq = seq
        self._transactions = Transactions()
        self._boundary = FaultBoundary("storage")
        self._changed = threading.Condition()
        self._news: _News | None = None
        self._jobs: deque[tuple[Request, int]] = deque()
        self._busy_since_s = inf
        self._is_saving = self._is_closed = False

    @property
    def fault(self) -> Fault | None:
        busy_s = time.monotonic() - self._busy_since_s
        if busy_s > (STALLED_AFTER_S if self._is_saving else LONGEST_JOB_S):
            return Fault(phrase("disk-silent"), phrase("if-it-lasts"))
        if busy_s > STALLED_AFTER_S:
            return Fault(phrase("long-job"), ok=True)
        bug = self._boundary.fault
        return self._store.file.fault or (Fault(bug, phrase("restart-and-report")) if bug else None)

    def hand_over(self, steps: list[Step], response: Response | None, receipt: str) -> None:
        """Queue one pass of the loop. The receipt is saved with the steps, and the response is sent after them."""
        with self._changed:
            news = self._news = self._news or _News()
            news.steps += steps
            news.responses = [*news.responses[-MAX_STEPS:], response] if response else news.responses
            news.receipts = [*news.receipts[-MAX_STEPS:], receipt] if receipt else news.receipts
            if len(news.steps) > MAX_STEPS:
                news.steps, news.has_gap = [_outcome_of(news.steps)], True
            self._changed.notify_all()

    def add_job(self, request: Request, revision: int) -> bool:
        """Queue a request for the household, or return False if too many are waiting."""
        with self._changed:
            if has_room := len(self._jobs) < MAX_JOBS:
                self._jobs.append((request, revision))
                self._changed.notify_all()
            return has_room

    def apply_early(self, request: Request) -> None:
        """Put queued `settings` in force, so that a slow disk cannot keep the volume up. Raises BadInput."""
        changes = request.arguments_for(settings)
        before = self.household.defaults if changes.pop("reset") else self.preferences
        self.preferences = replace(before, **changes).tidied()

    def wait_until_done(self, timeout_s: float) -> bool:
        with self._changed:
            return self._changed.wait_for(
                lambda: not (self._news or self._jobs) and self._busy_since_s == inf, timeout_s
            )

    def close(self) -> None:
        if self.thread.is_alive():
            self.wait_until_done(CLOSE_TIMEOUT_S)
            with self._changed:
                self._is_closed = True
                self._changed.notify_all()
            self.thread.join(LAST_COPY_TIMEOUT_S)

    def _work(self) -> None:
        is_quiet, tidied_at_s = False, time.monotonic()
        while not self._is_closed:
            news, job = self._take(RETRY_EVERY_S if is_quiet else QUIET_AFTER_S)
            is_quiet = not (news or job)
            for work in (self._trace, self._save, self._publish):
                with self._boundary:
                    work(news or _News())
            self._is_saving = False
            if job:
                self._run_job(*job)
            if is_quiet or time.monotonic() - tidied_at_s >= RETRY_EVERY_S:
                tidied_at_s = time.monotonic()
                with self._boundary:
                    self._tidy_up()
        with self._boundary:
            self._store.flush()
            self.household.transfers.drop_idle(for_s=0)
            self._store.close()

    def _take(self, timeout_s: float) -> tuple[_News | None, tuple[Request, int] | None]:
        """Mark the last batch done, and wait for the next: all the news, but at most one job."""
        with self._changed:
            self._busy_since_s = inf
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._news or self._jobs or self._is_closed, timeout_s)
            self._busy_since_s, self._is_saving = time.monotonic(), True
            news, self._news = self._news, None
            return news, self._jobs[0] if self._jobs else None

    def _trace(self, news: _News) -> None:
        if news.has_gap:
            self._traces.break_off()
        for step in news.steps:
            for line in step.trace:
                self._traces.add(line)
            if any(update.simulated for update in step.updates):
                self._traces.mark_simulated()
            if changes := [update for update in step.updates if update.state_changed]:
                self._traces.mark(changes[-1].t)
        self._traces.flush()

    def _save(self, news: _News) -> None:
        for step in news.steps:
            self._store.remember(step.memory, step.practiced)
        updates = [update for step in news.steps for update in step.updates]
        last_seq = self._seq + sum(len(update.events) for update in updates)
        saves = _worth_saving(updates) or (updates[-1:] if last_seq > self._reserved_seq else [])
        if saves:
            self._reserved_seq = last_seq + SEQ_BLOCK
        if saves or news.receipts:
            self._store.save(saves, self._reserved_seq, news.receipts)
            self._publish_household()

    def _publish(self, news: _News) -> None:
        link, topics = self._link, self._link.topics
        for step in news.steps:
            for update in step.updates:
                if update.state_changed:
                    link.update(topics.state, update.scene.state)
                for event in update.events:
                    self._seq += 1
                    link.publish(topics.event, event_payload(event, self._seq))
            if step.view:
                link.update(topics.view, step.view)
        for response in news.responses:
            link.respond(response)
        link.update(topics.status, ONLINE if self.online else OFFLINE)

    def _run_job(self, request: Request, revision: int) -> None:
        response = request.refused(phrase("see-health"))
        with self._boundary:
            memory = self._store.documents.memory
            response = self._transactions.answer(request, revision, self.household.handle)
            if self._store.documents.memory != memory:
                self.recalled = self._store.documents.memory
        self._jobs.popleft()  # only now, so that a save in the same batch does not undo `apply_early`
        with self._boundary:
            self.household.shelf.refresh()
            self._publish_household()
        self._link.respond(response)

    def _tidy_up(self) -> None:
        self.household.transfers.drop_idle()
        self._store.file.disk.check_again()
        self._store.flush()
        self._store.keep_copy()
        self.household.shelf.refresh()
        self._publish_household()

    def _publish_household(self) -> None:
        stored, self.family = self.household.preferences, family(self.household)
        with self._changed:
            if all(request.action != "settings" for request, _ in self._jobs):  # or `apply_early` has newer ones
                self.preferences = stored
        self._link.update(self._link.topics.settings, stored)
        self._link.update(self._link.topics.family, self.family)


def _worth_saving(updates: list[Update]) -> list[Update]:
    """Return the last save of each run that belongs to one game. It holds all that the others do."""
    saves = (update for update in updates if update.needs_saving)
    return [[*run][-1] for _, run in groupby(saves, lambda update: update.saved and update.saved.seed)]


def _outcome_of(steps: list[Step]) -> Step:
    """Squeeze a backlog into one step: the last save of each real game, the last view, and no events."""
    updates = [update for step in steps for update in step.updates]
    saves = _worth_saving(updates)
    kept = [*(update for update in saves[:-1] if not update.simulated), *saves[-1:], *updates[-1:]]
    return Step(
        [replace(update, events=(), state_changed=True) for update in kept],
        view=next((step.view for step in reversed(steps) if step.view), None),
        memory=next((step.memory for step in reversed(steps) if step.memory), None),
    )
