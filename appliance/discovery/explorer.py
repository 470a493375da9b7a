"""One spell of exploring: a touched cell glows and speaks, and a button begins the next quest."""

from collections.abc import Collection
from math import inf
from random import Random

from msgspec import Struct

from appliance.discovery.memory import MOST_SKILL, Memory
from appliance.discovery.quests import Catch, Find, Quest, QuestName, Tune
from appliance.discovery.sheet import Announcement, TalkingSheet
from appliance.games.layout import Layout

OFFER_AT_VISIT = 5
MOST_IN_A_ROW = 6
"""After so many touches in a row a cell falls silent, so that a flickering sensor cannot talk all night."""
SKILL_A_LEVEL = 3
FEW_MISSES, MANY_MISSES = 1, 6


class Exploring(Struct, frozen=True):
    """What the lights and the screens show."""

    layout: Layout
    touched: int | None
    quest: QuestName | None
    lit: tuple[int, ...]
    """Where the quest's light is."""
    sought: int | None
    """A cell that shows what is to be found."""


class Explorer:
    def __init__(
        self, sheet: TalkingSheet, memory: Memory, seed: int, taken: Collection[int], absent: Collection[str]
    ) -> None:
        """`taken` is the cells that hold a piece, and `absent` is what the base lacks."""
        self.sheet = sheet
        self.visits = 0
        self.said: list[Announcement] = []
        """For the caller to take."""
        self._memory, self._chance, self._taken, self._absent = memory, Random(seed), taken, absent
        can_find = any(sheet.things[space.cell] for space in sheet.layout.track)
        self._kinds: list[type[Quest]] = [Find] if can_find else []
        self._kinds += [] if "strip" in absent else [Catch, Tune]
        self.quest: Quest | None = None
        self._touched: int | None = None
        self._in_a_row = self._quests_begun = self._rounds = self._misses = 0

    @property
    def due_s(self) -> float:
        return self.quest.due_s if self.quest else inf

    @property
    def shown(self) -> Exploring:
        if (quest := self.quest) is None:
            return Exploring(self.sheet.layout, self._touched, None, (), None)
        showing = [cell for cell, things in self.sheet.things.items() if quest.wanted in things]
        sought = min(showing, key=lambda cell: self.sheet.things[cell][0] != quest.wanted, default=None)
        return Exploring(self.sheet.layout, self._touched, quest.name, quest.lit, sought)

    def touch(self, cell: int, now_s: float) -> None:
        self._in_a_row = self._in_a_row + 1 if cell == self._touched else 1
        self._touched = cell
        self.visits += 1
        if self.quest and (answer := self.quest.touch(cell, now_s)):
            self.said.append(self._end_round(self.quest, answer, now_s) if answer.lines else answer)
        elif self._in_a_row <= MOST_IN_A_ROW:
            about = self.sheet.about(cell)
            self._misses += 1
            self.said.append(about._replace(lines=about.lines[:1] if self.quest else about.lines + self._offer()))

    def press(self, now_s: float) -> None:
        if not self._kinds:
            return
        kind, level = self._kinds[self._quests_begun % len(self._kinds)], self._memory.quest_skill // SKILL_A_LEVEL
        self.quest = quest = kind(self.sheet, level, self._chance, self._taken)
        self._quests_begun += 1
        self._touched, self._rounds, self._misses = None, 0, 0
        self.said.append(Announcement((f"quest-{quest.name}", *quest.next_round(now_s)), "friend-appears"))

    def advance(self, now_s: float) -> None:
        if self.quest and now_s >= self.due_s and (said := self.quest.wake(now_s)):
            unseen = ("find-by-light",) if "strip" in self._absent else ()
            self.said.append(said._replace(lines=tuple(line for line in said.lines if line not in unseen)))

    def _offer(self) -> tuple[str, ...]:
        offers = {"slipper": "quest-offered", "dice": "quest-offered-dice"}
        is_due = self._kinds and not self._quests_begun and self.visits % (3 * OFFER_AT_VISIT) == OFFER_AT_VISIT
        return tuple(cue for button, cue in offers.items() if is_due and button not in self._absent)[:1]

    def _end_round(self, quest: Quest, answer: Announcement, now_s: float) -> Announcement:
        self._rounds += 1
        if self._rounds < quest.rounds:
            return answer._replace(lines=answer.lines + quest.next_round(now_s))
        growth = (self._misses <= FEW_MISSES) - (self._misses >= MANY_MISSES)
        self._memory.quest_skill = min(MOST_SKILL, max(0, self._memory.quest_skill + growth))
        self.quest = None
        return Announcement(("quest-done",), "finish-music")
