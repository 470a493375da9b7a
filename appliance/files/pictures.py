"""A family's pictures on disk. Each file is named after its content, and never changes."""

from pathlib import Path

from appliance.games.layout import OWN_PICTURE

FOLDER = "pictures"


def picture_files(state_dir: Path) -> dict[str, Path]:
    """Return the pictures of a state folder, by the name that a board gives each."""
    paths = sorted((state_dir / FOLDER).glob("own-*"))
    return {path.stem: path for path in paths if OWN_PICTURE.fullmatch(path.stem) and path.is_file()}


def pictures_near(file: Path) -> dict[str, Path]:
    """Return the pictures beside a board file, as in an export, or beside its folder, as in a state folder."""
    return picture_files(file.absolute().parent.parent) | picture_files(file.parent)
