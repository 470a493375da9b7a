import pytest
from msgspec.structs import replace

from appliance.errors import Refused
from appliance.games.board import Player
from appliance.household import history
from appliance.referee.position import Friend
from tests.household.phone import BACKUP_OF_THE_WAYS


def test_the_history_says_how_each_game_ended(home):
    ada = home.add_child("Ada", seat=0)
    won = home.play_to_a_win("pooh", seats=(0,))
    home.begin()
    home.take_turns(3)
    home.begin()
    home.take_turns(1)
    page = home.ask("history")
    assert [game["outcome"] for game in page["games"]] == ["playing", "left", "won"]
    assert page["scores"] == [{"child": ada, "played": 3, "won": 1}]
    assert page["games"][2] == {
        "game_id": won.game_id,
        "game": "pooh",
        "board": won.source["name"],
        "outcome": "won",
        "winner": 0,
        "players": [{"seat": 0, "piece": "christopher", "child": ada}],
        "turns": len(won.turns),
        "length_s": 60,
        "started_at": "2027-02-10T12:00:00+00:00",
        "way": "classic",
    }


def test_pages_neither_skip_nor_repeat_when_a_game_is_added_between_them(home):
    game_ids = [home.play_to_a_win("pooh").game_id for _ in range(4)]
    first = home.ask("history", limit=2)
    home.play_to_a_win("pooh")
    second = home.ask("history", limit=2, before=first["next"])
    assert [game["game_id"] for game in first["games"] + second["games"]] == game_ids[::-1]
    assert (second["next"], second["total"]) == (None, 5)


def test_a_replay_runs_from_start_to_the_win_on_the_games_own_layout(home, monkeypatch):
    monkeypatch.setattr(history, "STEPS_PER_ANSWER", 7)
    won = home.play_to_a_win()
    home.save(None)
    steps, offset = [], 0
    while offset is not None:
        replay = home.ask("replay", game_id=won.game_id, offset=offset)
        steps, offset = steps + replay["steps"], replay["next"]
    assert replay["layout"]["start"] == won.source["start"]
    assert steps[0]["players"] == [{"seat": seat, "at": 0, "cards": [], "transformed": []} for seat in (0, 2)]
    places = [[player["at"] for player in step["players"]] for step in steps[1:]]
    assert places == [[player.at for player in turn.position.players] for turn in won.turns]
    assert [step["winner"] for step in steps[-2:]] == [None, won.position.finished[0]]


def test_an_unknown_game_is_refused(home):
    with pytest.raises(Refused, match="no such game"):
        home.ask("replay", game_id="../etc")


def test_only_a_game_that_was_won_has_a_book(home):
    won = home.play_to_a_win()
    home.begin()
    home.take_turns(3)
    assert 6 <= len(home.ask("book", game_id=won.game_id)["pages"]) <= 12
    with pytest.raises(Refused, match="has been won"):
        home.ask("book", game_id=home.ask("history")["games"][0]["game_id"])


def test_a_win_together_is_everyones_and_the_friends_is_no_childs(home):
    home.restore(BACKUP_OF_THE_WAYS.read_bytes())
    ada, bo = home.family().children
    assert (ada.name_recorded, bo.name_recorded) == (True, False)
    page = home.ask("history")
    assert page["scores"] == [{"child": ada.id, "played": 2, "won": 1}, {"child": bo.id, "played": 1, "won": 1}]
    race, hunt = page["games"]
    assert (race["way"], hunt["way"]) == ("short", "together")
    friend = race["players"][-1]
    assert (friend["light"], friend["child"], friend["seat"]) == (True, None, race["winner"])
    with pytest.raises(Refused, match="No child played"):
        home.ask("seat_child", seat=friend["seat"], child=bo.id, game_id=race["game_id"])

    replay = home.ask("replay", game_id=race["game_id"])
    places = [player["at"] for step in replay["steps"] for player in step["players"] if player.get("light")]
    assert (len(places), places[0]) == (len(replay["steps"]), 0)
    assert places[-1] >= replay["finish_at"]


def test_the_friend_does_not_take_the_name_of_the_child_who_usually_has_its_piece(home):
    ada, bo = home.add_child("Ada", seat=0), home.add_child("Bo", seat=1)
    home.begin(seats=(0,))
    home.save(replace(home.game, position=replace(home.game.position, friend=Friend(Player(1)))))
    family = home.family()
    assert (family.seats[:2], family.at_table[:2]) == ((ada, bo), (ada, None))
