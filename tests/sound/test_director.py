"""The voice keeps up with the children."""

from itertools import pairwise

import pytest

from appliance.files.replay import replay
from appliance.referee import events
from appliance.referee.state import Scene
from appliance.show.timing import count_times_s
from appliance.sounds.cues import PlayCue, Stop
from tests.sound.ears import BLUE, PINK, YELLOW, Ears, board_of, scene_of
from tests.support.long_cases import quick_only
from tools.referee_score.children import simulate
from tools.referee_score.habits import ROUGH


@pytest.fixture
def ears(catalog):
    return Ears(catalog)


def in_round(catalog, number, game="cinderella"):
    return Ears(catalog, scene_of(game, round=number))


def moved(seat):
    return events.Moved(seat, 4, 64, (64,))


def finds(seat, card):
    return moved(seat), events.CardTaken(seat, card)


def test_a_card_is_named_before_the_next_turn_is_called(ears):
    ears.happens(*finds(BLUE, "pumpkin")).happens(events.TurnCalled(PINK)).wait()
    assert ears.cues()[:5] == ["land", "card-pumpkin", "found-pumpkin", "how-to-keep-cards", "tune-pink"]


def test_a_turn_that_has_been_taken_is_not_called(ears):
    ears.happens(*finds(BLUE, "pumpkin")).happens(events.TurnCalled(PINK)).wait(1)
    ears.happens(*finds(PINK, "mice")).wait()
    assert "tune-pink" not in ears.cues()
    assert ears.stopped == []


def test_news_outlasts_one_move_and_then_says_whom_it_is_for(ears):
    ears.happens(*finds(BLUE, "pumpkin")).wait(0.1).happens(*finds(PINK, "mice")).wait()
    assert ears.spoken[:4] == ["name-blue", "found-pumpkin", "name-pink", "found-mice"]


def test_a_roll_is_not_a_move_so_news_outlasts_it(ears):
    ears.happens(events.Magic(BLUE, "mice")).wait(1).happens(moved(PINK)).wait(1)
    ears.happens(events.Rolled(BLUE, 2, None, (1, 2))).wait()
    assert ears.spoken[:3] == ["name-blue", "magic-mice", "roll-2"]


def test_praise_is_given_at_once_or_not_at_all(catalog):
    ears = in_round(catalog, 0)
    assert ears.happens(moved(BLUE)).wait().spoken[0] == "well-done"
    ears.happens(events.Magic(BLUE, "mice")).happens(moved(PINK)).wait()
    assert ears.spoken.count("well-done") == 1


def test_news_two_moves_old_is_cut_off(ears):
    ears.happens(*finds(BLUE, "pumpkin")).wait(1)
    ears.happens(*finds(PINK, "mice")).wait(0.1)
    assert ears.stopped == []
    ears.happens(*finds(BLUE, "bruno"))
    assert ears.stopped == ["voice"]


def test_an_instruction_stops_when_the_child_has_followed_it(ears):
    ears.happens(moved(BLUE), events.Godmother(BLUE)).wait(3).happens(events.Magic(BLUE, "mice")).wait()
    assert ears.stopped == ["voice"]
    assert ears.spoken[:3] == ["meet-the-godmother", "press-the-slipper", "magic-mice"]


def test_a_second_thought_drops_what_the_first_landing_gave(ears):
    ears.happens(*finds(BLUE, "pumpkin")).wait(0.5)
    ears.happens(events.Withdrawn(BLUE, "pumpkin"), *finds(BLUE, "mice")).wait()
    assert ears.spoken[:3] == ["changed-your-mind", "put-back-pumpkin", "found-mice"]


def test_undoing_a_win_stops_its_music_and_its_cheers(ears):
    ears.happens(events.Won(BLUE)).wait(1).happens(events.Undone(1)).wait()
    assert (ears.stopped, ears.spoken) == (["music"], ["undo"])


def test_the_next_childs_second_thought_leaves_the_magic_ringing(ears):
    ears.happens(events.Magic(BLUE, "mice")).wait(1).happens(moved(PINK)).wait(0.1)
    ears.happens(events.Withdrawn(PINK, None), moved(PINK))
    assert "music" not in ears.stopped


def test_guidance_that_has_been_followed_is_not_given(ears):
    ears.happens(events.Guided(PINK, None, 5)).wait(0.1).happens(events.PutRight()).wait()
    assert ears.spoken == ["thank-you"]


def test_guidance_does_not_wait_for_a_turn_to_be_explained(catalog):
    ears = in_round(catalog, 0).happens(events.TurnCalled(PINK)).wait(0.9)
    ears.happens(events.Guided(BLUE, None, 5)).wait(1.2)
    assert (ears.spoken, ears.stopped) == (["turn-pink", "missing-blue"], ["voice"])


def test_nothing_cuts_the_clock_short(ears, catalog):
    ears.happens(events.Dark(BLUE)).happens(events.TurnCalled(PINK)).wait(1.5).happens(events.Twinkle()).wait()
    assert ears.cues("effect", "music") == ["clock", "tune-pink"]
    assert ears.times_s("tune-pink")[0] > catalog["clock"].variants[0].length_s - 0.5


def test_with_no_sensors_only_the_last_press_is_spoken_of(catalog):
    ears = Ears(catalog, Scene(slipper_only=True))
    ears.happens(events.Magic(None, None)).wait(1.5).happens(events.Dark(None)).wait()
    assert (ears.spoken, ears.stopped) == (["no-magic"], ["music"])


def test_the_ticks_keep_step_with_the_lights(ears):
    ears.happens(events.Rolled(BLUE, 3, None, (1, 2, 3))).wait()
    assert ears.times_s("tick") == pytest.approx(count_times_s(3))
    assert ears.spoken[0] == "roll-3"


def test_the_first_round_is_explained_and_later_ones_are_not(catalog):
    ears = in_round(catalog, 0, "pooh")
    assert ears.happens(events.TurnCalled(PINK)).wait().spoken == ["turn-piglet", "how-to-draw", "how-to-win-pooh"]
    ears.scene = scene_of("pooh", round=1)
    assert ears.happens(events.TurnCalled(PINK)).wait().spoken[3:] == ["how-tunes-call"]
    assert ears.happens(events.TurnCalled(PINK)).wait().spoken[4:] == []
    assert ears.cues("effect") == ["tune-piglet"] * 3


@pytest.mark.parametrize(("mode", "how"), [("die_only", "how-to-roll-by-hand"), ("button_only", "how-to-press-dice")])
def test_she_explains_only_the_ways_to_roll_that_are_allowed(ears, mode, how):
    ears.director.audience.dice_mode = mode
    assert ears.happens(events.TurnCalled(PINK, reminder=1)).wait().spoken[:2] == ["remind-pink", how]


@pytest.mark.parametrize(("pauses_s", "tries"), [([60] * 4, 2), ([0.6, 60, 60, 60], 3), ([0.6] * 8, 4)])
def test_an_explanation_that_is_cut_short_is_tried_again_but_not_for_ever(ears, pauses_s, tries):
    ears.happens(events.Godmother(BLUE)).wait(1).happens(events.Magic(BLUE, "mice")).wait()
    for pause_s in pauses_s:
        ears.happens(events.Godmother(BLUE)).wait(pause_s).happens(events.Magic(BLUE, "mice")).wait()
    assert ears.spoken.count("press-the-slipper") == tries


def test_the_aim_is_still_given_if_the_first_rounds_left_no_time_for_it(catalog):
    assert "how-to-win-cinderella" in in_round(catalog, 2).happens(events.TurnCalled(PINK)).wait().spoken


def test_a_new_game_is_explained_afresh(ears):
    for happening in (finds(BLUE, "mice"), finds(PINK, "mice"), [events.NewGame()], finds(BLUE, "mice")):
        ears.happens(*happening).wait()
    assert ears.spoken.count("how-to-keep-cards") == 2


def test_she_never_calls_two_turns_running_in_the_same_words(catalog):
    ears = in_round(catalog, 1)
    for seat in (BLUE, YELLOW, PINK):
        ears.happens(events.TurnCalled(seat)).wait()
    calls = [words for cue, words in zip(ears.spoken, ears.words, strict=True) if cue.startswith("turn-")]
    assert len(calls) == 3
    assert all(one[:6] != other[:6] for one, other in pairwise(calls))


def test_every_slipper_tune_is_heard_before_any_comes_again(ears, catalog):
    tunes = len(catalog["slipper-music"].variants)
    for _ in range(tunes):
        ears.happens(events.Magic(BLUE, "mice")).wait()
    assert len({play for _, play in ears.commands if play.cue == "slipper-music"}) == tunes


@pytest.mark.parametrize(("level", "spoken"), [("brief", ["found-mice", "turn-pink"]), ("effects", [])])
def test_the_quieter_levels_leave_out_words_and_keep_the_effects(catalog, level, spoken):
    ears = in_round(catalog, 0)
    ears.director.audience.level = level
    ears.happens(*finds(BLUE, "mice")).happens(events.TurnCalled(PINK)).wait()
    assert (ears.spoken, ears.cues("effect")) == (spoken, ["land", "card-mice", "tune-pink"])


def test_every_digit_of_a_pairing_code_is_said_in_order(ears):
    ears.director.audience.level = "effects"
    assert ears.happens(events.Notice("pairing_code", "114661")).wait().spoken == [f"digit-{n}" for n in "114661"]


def test_the_address_is_spelt_out_even_with_the_narrator_off(ears):
    ears.director.audience.level = "effects"
    assert ears.happens(events.Notice("address", "10.2:8")).wait().spoken == [
        *("address", "digit-1", "digit-0", "address-dot", "digit-2", "address-colon", "digit-8")
    ]


def test_nobody_is_invited_to_play_on_at_bedtime(catalog):
    for bedtime, last in (("off", "others-play-on"), ("last_game", "cheer-everyone")):
        assert Ears(catalog, scene_of(bedtime=bedtime)).happens(events.Won(BLUE)).wait().spoken[-1] == last


def test_a_familys_longer_recording_is_waited_for(catalog):
    lengths_s = {}
    ears = Ears(catalog, recorded_lengths_s=lengths_s)
    lengths_s["welcome-blue"] = 9.0
    ears.happens(events.Joined(BLUE, 68), events.Joined(PINK, 78)).wait()
    assert ears.times_s("welcome-pink")[0] - ears.times_s("welcome-blue")[0] == pytest.approx(9.25)


@pytest.mark.parametrize(("game", "seed"), quick_only([("cinderella", 0), ("pooh", 0), ("pooh", 1)], ("cinderella", 0)))
def test_in_rough_simulated_games_speech_never_overlaps_and_cards_are_never_two_moves_old(catalog, game, seed):
    ears, found = Ears(catalog), []
    for update in replay(simulate(board_of(game), seed, ROUGH).lines):
        heard = len(ears.spoken)
        ears.wait(update.t - ears.now_s)
        assert {cue for cue in ears.spoken[heard:] if cue.startswith("found-")} <= set(found[-2:])
        for event in update.events:
            found += [None] if isinstance(event, events.Moved) else []
            found[-1:] = [f"found-{event.card}"] if isinstance(event, events.CardTaken) else found[-1:]
        ears.scene = update.scene
        ears.happens(*update.events)
    quiet_from_s = 0.0
    for at_s, command in ears.wait().commands:
        if command == Stop("voice"):
            quiet_from_s = at_s
        elif isinstance(command, PlayCue) and catalog[command.cue].channel == "voice":
            assert at_s >= quiet_from_s
            quiet_from_s = at_s + catalog[command.cue].variants[command.variant].length_s
    assert any(cue.startswith("won-") for cue in ears.spoken)
