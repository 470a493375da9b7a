"""A child's name in a parent's voice."""

import pytest

from appliance.errors import BadInput, Refused
from tests.household import phone

NAME = phone.voice_memo(seconds=0.6)


def recorded(home):
    return [child.name for child in home.family().children if child.name_recorded]


def test_her_name_is_kept_through_a_backup_and_goes_with_her(home, other_home):
    ada, _ = home.add_child("Ada"), home.add_child("Bo")
    with pytest.raises(Refused, match="not been recorded"):
        home.listen_to(f"child-{ada}")
    home.record(f"child-{ada}", NAME)
    assert recorded(home) == ["Ada"]

    other_home.restore(home.back_up())
    assert (recorded(other_home), other_home.listen_to(f"child-{ada}")) == (["Ada"], NAME)

    home.ask("delete_child", child=ada)
    assert list(home.state_dir.glob("recordings/*")) == []
    with pytest.raises(BadInput, match="no cue"):
        home.record(f"child-{ada}", NAME)


def test_a_name_that_is_too_long_is_refused_and_the_old_one_stays(home):
    cue = f"child-{home.add_child('Ada')}"
    home.record(cue, NAME)
    with pytest.raises(BadInput, match="limit of 3 seconds"):
        home.record(cue, phone.voice_memo(seconds=3.5))
    assert home.listen_to(cue) == NAME
    home.ask("delete_recording", cue=cue)
    assert recorded(home) == []
