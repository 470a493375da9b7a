import pytest

from tests.install.card import Card


@pytest.fixture
def card(tmp_path) -> Card:
    return Card(tmp_path)


@pytest.fixture(scope="session")
def installed(tmp_path_factory) -> Card:
    """Installed once, for tests that only read it. `printed` is what the installer said."""
    card = Card(tmp_path_factory.mktemp("installed"))
    card.printed = card.install()
    return card


@pytest.fixture
def used_card(installed, tmp_path) -> Card:
    """Installed, with a family's games and settings on it."""
    card = Card(tmp_path / "used")
    card.copy_from(installed)
    card.write("var/lib/slipperboard/games", "ours\n")
    card.write("etc/slipperboard/slipperboard.toml", "slipper_only = true\n")
    return card
