"""What the narrator says when a rule is broken at a real table."""

import pytest

from appliance.referee import events
from appliance.referee.inputs import CarryOn
from appliance.sounds.cues import PlayCue
from tests.sound.ears import BLUE, PINK, Ears, board_of, scene_of
from tests.sound.room import Room


@pytest.fixture
def room(catalog):
    """Blue is on 2 and Pink on 4, and it is Blue's turn."""
    room = Room(catalog, board_of("cinderella"), "blue", "pink")
    room.table.move("blue", 2)
    room.table.move("pink", 4, then_s=15)
    room.heard()
    return room


def test_a_miscount_is_told_with_the_roll(room):
    room.table.press("dice", roll=4, then_s=5)
    room.heard()
    room.table.move("blue", 7, then_s=12)
    assert room.heard() == ["because-roll-4", "guide-blue"]
    assert room.ears.words[0] == "You rolled four, and four is here."


def test_a_roll_that_ends_on_a_friend_is_not_said_to_be_the_next_space(room):
    room.table.press("dice", roll=2, then_s=9)
    room.heard()
    room.table.move("blue", 7, then_s=15)
    assert room.heard() == ["roll-2", "space-is-taken", "guide-blue"]


def test_a_piece_in_the_hand_after_a_roll_is_asked_about_once_and_not_sent_back(room):
    room.table.press("dice", roll=4, then_s=5)
    room.heard()
    room.table.lift("blue")
    room.table.wait(30)
    assert room.heard() == ["wiggle-blue"]


def test_the_roll_is_no_reason_for_a_piece_that_is_wanted_back(catalog):
    scene = scene_of(roll=4, turn=PINK)
    ears = Ears(catalog, scene).happens(events.Guided(BLUE, None, scene.layout.start[BLUE])).wait()
    assert ears.spoken == ["missing-blue"]


@pytest.mark.parametrize(
    ("piece", "space", "lines"),
    [
        ("blue", 10, ["because-too-far", "guide-blue"]),
        ("pink", 8, ["because-two-turns", "because-next-is-blue", "guide-pink"]),
    ],
)
def test_other_slips_have_their_own_reasons(room, piece, space, lines):
    room.table.move(piece, space, then_s=14)
    assert room.heard() == lines


@pytest.mark.parametrize(("game", "piece"), [("cinderella", "blue"), ("pooh", "christopher")])
@pytest.mark.parametrize("landing", [None, 3])
def test_a_piece_that_is_not_felt_is_asked_once_for_a_wiggle_with_no_bell(catalog, game, piece, landing):
    ears = Ears(catalog, scene_of(game, roll=3))
    for repeat in range(3):
        ears.happens(events.Guided(BLUE, None, landing, repeat, "not_felt")).wait()
    assert ears.cues() == [f"wiggle-{piece}"]


def test_a_slip_that_stands_ends_the_guidance_and_only_its_card_is_told(room):
    room.table.press("dice", roll=4, then_s=5)
    room.table.move("blue", 7, then_s=5)
    assert room.heard()[-1] == "because-roll-4"
    room.table.ask(CarryOn())
    room.table.wait(15)
    assert room.heard()[:4] == ["name-blue", "found-cinderella", "how-to-keep-cards", "turn-pink"]
    assert room.ears.stopped == ["voice"]


def test_each_hop_ticks_a_note_higher(room):
    room.table.count_along("blue", [3, 5, 6, 7], pause_s=0.3)
    room.heard()
    plays = [command for _, command in room.ears.commands if isinstance(command, PlayCue)]
    assert [play.variant for play in plays if play.cue == "tick"] == [0, 2, 3, 4]


def test_dice_before_the_slipper_says_whose_wish_it_is(catalog):
    ears = Ears(catalog).happens(events.Rolled(PINK, 1, None, (1,)), events.WishWaiting(BLUE)).wait()
    assert ears.spoken == ["roll-1", "how-to-follow-lights", "wish-waiting-blue"]


def test_the_boards_own_misreading_is_told_once_and_only_if_a_hand_changed(room):
    mixed_up = [events.Slipped(seat, "mixed_up") for seat in (BLUE, PINK)]
    room.ears.commands.clear()
    assert room.ears.happens(*mixed_up).wait().cues() == []
    room.ears.scene = scene_of()
    assert room.ears.happens(*mixed_up).wait().spoken == ["mixed-up", "check-your-cards"]
