import pytest
from msgspec.structs import replace

from appliance.errors import BadInput, Refused
from appliance.household.children import MAX_CHILDREN
from appliance.mqtt.messages import FamilyChild
from tests.storage.playroom import NOON


def scores(home):
    return [(score["played"], score["won"]) for score in home.ask("history")["scores"]]


def seated(home):
    return [[player["child"] for player in game["players"]] for game in home.ask("history")["games"]]


def test_a_child_is_kept_with_a_tidy_name_and_no_year_of_birth(home):
    zoe = home.add_child("  Zoe\u0308   Ann ", "2021-03-14")
    bo = home.add_child("Bo", "1 May")
    home.ask("save_child", child=zoe, name="Zo\u00eb")
    home.ask("save_child", child=bo, birthday="")
    home.restart()
    assert home.family().children == (FamilyChild(zoe, "Zo\u00eb", "14 March"), FamilyChild(bo, "Bo", None))


@pytest.mark.parametrize(
    "name",
    [
        "<img src=x onerror=alert(1)>",
        "'); DROP TABLE games;--",
        "{{ 1 }}",
        "\U0001f469\u200d\U0001f680",
        "\u0644\u064a\u0644\u0649",
    ],
)
def test_a_name_is_only_text(home, name):
    home.add_child(name)
    home.restart()
    assert home.family().children[0].name == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "needs a name"),
        ("\u200b", "needs a name"),
        ("x" * 41, "limit of 40"),
        ("a\0b", "control"),
        ("a\u202eb", "control"),
        ("ADA", "Another child"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused(home, name, cause):
    home.add_child("Ada")
    with pytest.raises(BadInput, match=cause):
        home.add_child(name)
    assert len(home.family().children) == 1


def test_there_is_a_limit_to_the_children(home):
    for number in range(MAX_CHILDREN):
        home.add_child(f"Child {number}")
    with pytest.raises(BadInput, match="at most 30"):
        home.add_child("One more")


def test_the_next_birthday_among_those_who_joined_begins(home):
    home.add_child("Ada", "9 February", seat=0)
    home.add_child("Bo", "10 February", seat=1)
    home.add_child("Cy", "29 February", seat=2)
    home.add_child("Di", seat=3)
    assert home.family().first_seat == 1
    home.begin(seats=(0, 2, 3))
    assert home.family().first_seat == 2
    home.now = NOON.replace(month=12)
    assert home.family().first_seat == 0
    home.now = None
    assert home.family().first_seat is None


def test_a_child_has_one_piece_and_keeps_it_for_the_next_game(home):
    ada = home.add_child("Ada", seat=0)
    home.play_to_a_win()
    home.begin()
    home.take_turns(1)
    home.ask("seat_child", seat=2, child=ada)
    home.restart()
    assert home.family().seats == (None, None, ada, None)
    assert seated(home) == [[None, ada], [ada, None]]


def test_a_win_can_be_given_to_a_child_after_the_game(home):
    ada, bo = home.add_child("Ada"), home.add_child("Bo")
    game = home.play_to_a_win()
    (winner,) = game.position.finished
    home.ask("seat_child", seat=winner, child=ada)
    assert scores(home) == [(1, 1), (0, 0)]
    home.begin()
    home.ask("seat_child", seat=winner, child=bo, game_id=game.game_id)
    assert scores(home) == [(0, 0), (1, 1)]
    assert home.family().seats[winner] == home.family().at_table[winner] == ada
    with pytest.raises(Refused, match="No child played seat 3"):
        home.ask("seat_child", seat=3, child=bo, game_id=game.game_id)


def test_seating_the_next_game_leaves_the_won_game_on_the_table_alone(home):
    ada, bo = home.add_child("Ada", seat=0), home.add_child("Bo", seat=2)
    won = home.play_to_a_win()
    home.ask("seat_child", seat=0, child=bo)
    home.restart()
    home.save(won)
    assert seated(home) == [[ada, bo]]
    home.ask("seat_child", seat=2, child=ada, game_id=won.game_id)
    home.begin()
    home.take_turns(1)
    assert seated(home) == [[bo, ada], [None, ada]]


def test_a_win_that_is_undone_does_not_count(home):
    home.add_child("Ada", seat=0)
    won = home.play_to_a_win(seats=(0,))
    home.save(replace(won, turns=won.turns[:-1], position=won.turns[-2].position))
    assert scores(home) == [(1, 0)]


def test_a_game_that_comes_back_off_the_shelf_has_its_own_children(home):
    ada = home.add_child("Ada", seat=0)
    home.begin()
    shelved = home.take_turns(2)
    home.save(None, shelved=shelved)
    home.add_child("Bo", seat=0)
    home.save(shelved)
    assert (home.family().seats[0], seated(home)) == (ada, [[ada, None]])


def test_a_deleted_child_is_in_no_byte_of_the_state_folder(home):
    zelda = home.add_child("Zeldarina", "17 November", seat=0)
    bo = home.add_child("Bo", seat=2)
    home.ask("save_child", child=zelda, name='Zeldarina "Z"')
    home.play_to_a_win(seats=(0,))
    home.play_to_a_win()
    home.begin()
    home.take_turns(2)
    backup = home.ask("backup")
    home.store.keep_copy()
    home.ask("delete_child", child=zelda)

    on_disk = b"".join(path.read_bytes() for path in home.state_dir.iterdir())
    assert [trace for trace in (b"Zeldarina", b"17 November", zelda.encode()) if trace in on_disk] == []
    with pytest.raises(Refused):
        home.ask("download", file=backup["file"])
    home.take_turns(1)
    home.restart()
    assert seated(home) == [[None, bo], [None, bo]]
    assert home.family().seats == (None, None, bo, None)


def test_a_deleted_child_is_blanked_in_a_file_that_was_set_aside(home):
    zelda = home.add_child('Zeldarina "Z"', "17 November")
    home.add_child("Bodhi")
    home.begin()
    home.file.write_bytes(home.file.read_bytes()[:-4096])
    home.restart()
    home.ask("delete_child", child=zelda)
    (aside,) = home.state_dir.glob("*.damaged-*")
    assert [word in aside.read_bytes() for word in (b"Zeldarina", b"November", b"Bodhi")] == [False, False, True]


def test_deleting_is_refused_rather_than_pretended_on_a_broken_disk(home, disk):
    ada = home.add_child("Ada")
    disk.make_read_only()
    with pytest.raises(Refused, match=r"Nothing was changed\. The disk cannot be written to"):
        home.ask("delete_child", child=ada)
    assert len(home.family().children) == 1
