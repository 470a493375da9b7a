"""A restore loses nothing, and a deletion leaves nothing."""

import shutil
import zipfile
from contextlib import closing

import pytest

from appliance.errors import Refused
from appliance.household.restore import MAX_UNDO_FILES, undo_files
from appliance.storage.store import Store
from tests.household import phone
from tests.household.home import Home
from tests.storage.disk import no_room_for_files
from tests.storage.killing import every_stride, folders_left_by_kills


@pytest.fixture
def empty_backup(other_home):
    return other_home.back_up()


@pytest.fixture
def zelda(home):
    """She has won a game alone and played one with Bo."""
    child = home.add_child("Zeldarina", "17 November", seat=0)
    home.add_child("Bo", seat=2)
    home.ask("settings", volume=33)
    home.copy_in(f"recordings/child-{child}.wav", b"her voice")
    home.play_to_a_win("pooh", seats=(0,))
    home.play_to_a_win("pooh")
    home.save(None)
    return child


def names(home):
    return [child.name for child in home.family().children]


def every_byte(*folders):
    for path in (path for folder in folders for path in folder.rglob("*") if path.is_file()):
        yield path.name.encode() + path.read_bytes()
        if path.suffix == ".zip":
            with zipfile.ZipFile(path) as archive:
                yield from map(archive.read, archive.namelist())


def test_the_preview_says_what_comes_and_goes_and_changes_nothing(home, other_home, zelda):
    other_home.add_child("Cy")
    other_home.add_child("bo")
    other_home.copy_in("boards/ours.toml", b"format = 1")
    before, file = home.everything(), phone.upload(home.ask, other_home.back_up())
    comes = {"children": ["Cy"], "games": 0, "recordings": 0, "boards": 1}
    goes = {"children": ["Zeldarina"], "games": 2, "recordings": 1, "boards": 0}
    assert home.ask("preview_restore", file=file) == {"comes": comes, "goes": goes}
    assert home.everything() == before
    home.ask("restore", file=file)
    assert home.ask("preview_restore") == {"comes": goes, "goes": comes}


def test_undo_brings_everything_back_after_a_restart_and_keeps_what_came_since(home, zelda, empty_backup):
    before = home.everything()
    with pytest.raises(Refused, match="no restore to undo"):
        home.ask("undo_restore")
    home.restore(empty_backup)
    home.add_child("Cy")
    home.play_to_a_win()
    home.save(None)
    since = home.everything()
    home.restart()
    assert home.ask("undo_restore") == {"children": 2, "games": 2, "recordings": 1, "boards": 0}
    assert home.everything() == before
    home.ask("undo_restore")
    assert home.everything() == since


def test_restoring_again_does_not_lose_what_the_first_restore_replaced(home, zelda, empty_backup):
    before = home.everything()
    for _ in range(MAX_UNDO_FILES):
        home.restore(empty_backup)
    for _ in range(MAX_UNDO_FILES):
        home.ask("undo_restore")
    assert home.everything() == before
    home.restore(empty_backup)
    assert len(undo_files(home.state_dir)) == MAX_UNDO_FILES


def test_with_no_room_to_keep_what_is_there_a_restore_is_refused(home, zelda, empty_backup):
    before, file = home.everything(), phone.upload(home.ask, empty_backup)
    with no_room_for_files(beyond_bytes=1000), pytest.raises(Refused, match="disk"):
        home.ask("restore", file=file)
    assert home.everything() == before


def test_a_restore_that_the_disk_broke_off_can_still_be_undone_after_another(home, zelda, other_home, empty_backup):
    other_home.copy_in("boards/theirs.toml", b"format = 1")
    before, obstacle = home.everything(), home.state_dir / "boards/theirs.toml"
    obstacle.mkdir(parents=True)
    with pytest.raises(Refused, match="disk"):
        home.restore(other_home.back_up())
    obstacle.rmdir()
    home.restore(empty_backup)
    home.ask("undo_restore")
    home.ask("undo_restore")
    for set_aside in home.state_dir.glob("boards/*.before-restore*"):
        set_aside.unlink()
    assert home.everything() == before


@every_stride
def test_a_kill_at_any_step_of_an_undo_loses_neither_side(home, zelda, empty_backup, stride):
    def undo_in(folder):
        with Home(folder) as killed:
            killed.ask("undo_restore")

    home.restore(empty_backup)
    home.add_child("Cy")
    home.store.close()
    for folder in folders_left_by_kills(home.state_dir, undo_in, stride):
        with Home(folder) as found:
            first = names(found)
            found.ask("undo_restore")
            assert sorted([first, names(found)]) == [["Cy"], ["Zeldarina", "Bo"]]


def test_the_players_of_the_game_under_way_stay_with_their_recorded_names(home, other_home, zelda):
    cy, bo = other_home.add_child("Cy", seat=0), other_home.add_child("Bo", seat=1)
    home.begin(seats=(0, 2, 3))
    home.take_turns(2)
    home.restore(other_home.back_up())
    home.restart()
    family = home.family()
    assert family.at_table == (zelda, None, bo, None)
    assert [(child.id, child.name_recorded) for child in family.children] == [(cy, False), (bo, False), (zelda, True)]


def test_a_deleted_child_goes_from_every_copy_and_her_playmate_from_none(home, zelda):
    home.restore(home.back_up())
    home.begin(seats=(0,))
    home.take_turns(2)
    copies = [home.state_dir.with_name(f"state.{name}") for name in ("failed-upgrade", "before-upgrade")]
    for copy in copies:
        shutil.copytree(home.state_dir, copy)
    home.ask("delete_child", child=zelda)

    on_disk = b"".join(every_byte(home.state_dir, *copies))
    assert [trace for trace in (b"Zeldarina", b"17 November", b"her voice", zelda.encode()) if trace in on_disk] == []
    with closing(Store(copies[1])) as store:
        assert (store.file.fault, len(store.documents.children), len(list(store.all_games()))) == (None, 1, 1)
    home.ask("undo_restore")
    assert (names(home), home.ask("history")["total"]) == (["Bo"], 1)


def test_a_child_who_was_added_on_two_boards_is_deleted_under_both_ids(home, other_home, zelda):
    again = other_home.add_child("Zeldarina")
    home.restore(other_home.back_up())
    home.ask("delete_child", child=again)
    assert not any(b"Zeldarina" in data or b"her voice" in data for data in every_byte(home.state_dir))


def test_a_recording_that_a_power_cut_left_half_written_is_gone_at_the_next_start(home):
    home.copy_in("recordings/.draft", b"her voice")
    home.restart()
    assert not any(b"her voice" in data for data in every_byte(home.state_dir))
