"""What the host prepares for a machine with no network: the blank card, Python's wheels and two releases."""

import hashlib
import re
import subprocess
import tarfile
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

CHECKOUT = Path(__file__).parents[2]
FIRST_RELEASE = "c0c9f21"
PYTHON, PLATFORM = "3.13", "aarch64-manylinux_2_40"
"""Trixie's."""


def blank_card(cache: Path) -> Path:
    builder = Path(__file__).with_name("build_image.sh")
    recipe = builder.read_bytes() + (CHECKOUT / "install/packages.txt").read_bytes()
    image = cache / f"image-{hashlib.sha256(recipe).hexdigest()[:8]}"
    if not (image / "card.img").exists():
        subprocess.run([builder, image], check=True)
    return image


def _fetch_wheels(release: Path, share: Path) -> None:
    """Download what that release's lock file names. What has no wheel comes as source, and is compiled as on a Pi."""
    project = tomllib.loads((release / "pyproject.toml").read_text())
    (uv_version,) = re.findall(r"^UV_VERSION=(.+)$", (release / "install/release.sh").read_text(), re.MULTILINE)
    tools = "\n".join([*project["build-system"]["requires"], f"uv=={uv_version}"])
    resolve = ["uv", "pip", "compile", "--quiet", "--python-version", PYTHON, "--python-platform", PLATFORM]
    resolve += ["--extra", "pi", "--constraint", "requirements.lock", "pyproject.toml", "-"]
    (share / "wanted.txt").write_bytes(subprocess.check_output(resolve, cwd=release, input=tools.encode()))
    platforms = [f"--platform=manylinux{glibc}_aarch64" for glibc in ("2014", *(f"_2_{n}" for n in range(17, 42)))]
    download = ["uv", "tool", "run", "pip", "download", "--quiet", "--no-deps", "--python-version", PYTHON, *platforms]
    subprocess.run([*download, "--dest", "wheels", "--requirement", "wanted.txt"], cwd=share, check=True)


def pack_first_release(share: Path) -> None:
    subprocess.run(["git", "archive", "--output", share / "first-release.tar", FIRST_RELEASE], cwd=CHECKOUT, check=True)
    with tarfile.open(share / "first-release.tar") as archive, TemporaryDirectory() as release:
        archive.extractall(release, filter="data")
        _fetch_wheels(Path(release), share)


def pack_checkout(share: Path) -> None:
    _fetch_wheels(CHECKOUT, share)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.run(listing, cwd=CHECKOUT, check=True, capture_output=True, text=True).stdout.split("\0")
    with tarfile.open(share / "checkout.tar", "w") as archive:
        for name in names:
            if (CHECKOUT / name).is_file():
                archive.add(CHECKOUT / name, name)
