import pytest

from appliance.discovery.memory import Memory
from tests.household.home import Home

MEMORY = Memory(3, {"wood-joke.1": 2}, quest_skill=4)


@pytest.fixture
def home(tmp_path):
    with Home(tmp_path / "state") as home:
        home.add_child("Ada", seat=1)
        home.store.remember(MEMORY, [(1, 1)] * 7 + [(0, 1)])
        home.store.flush()
        yield home


def level(home):
    return home.family().children[0].help_level


def test_it_is_backed_up_and_restored(home, tmp_path):
    with Home(tmp_path / "other") as other:
        other.restore(home.back_up())
        other.restart()
        assert (other.store.documents.memory, level(other)) == (MEMORY, "short_wait")


def test_a_parent_can_fix_the_level_and_a_new_name_keeps_her_practice(home):
    (child,) = home.store.documents.children
    home.ask("save_child", child=child, help="lights")
    assert level(home) == "lights"
    home.ask("save_child", child=child, name="Ada B", help="auto")
    assert level(home) == "short_wait"


def test_it_is_deleted_with_the_child(home):
    home.ask("delete_child", child=home.family().children[0].id)
    assert home.store.documents.memory == Memory()
    kept = b"".join(path.read_bytes() for path in home.state_dir.iterdir() if path.is_file())
    assert b"wood-joke" not in kept
    assert b"practice" not in kept
