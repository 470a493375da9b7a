"""The printed parts as STL files, and OpenSCAD's pictures of them and of the case."""

import subprocess
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image, ImageChops
from shapely import Polygon, affinity, box

from electronics import hub, parts
from electronics.circuit import THICKNESS_MM
from models import case

MODELS = Path(__file__).parent
BADGES = {"moon": "#6fa8ee", "star": "#f4cf4a", "heart": "#f29ac0", "diamond": "#f4f4f4"}


def fingerprint() -> str:
    return sha256(b"".join(source.read_bytes() for source in sorted(MODELS.glob("*.scad")))).hexdigest()


def write_prints(folder: Path, out: Path) -> None:
    prints = {
        f"piece-{top}-{badge}": ("piece.scad", f'top="{top}";badge="{badge}"')
        for top in ("slipper", "standee")
        for badge in BADGES
    }
    for name, part in (("glass-slipper", "slipper"), ("dice-button", "dice"), ("peg", "peg")):
        prints[name] = ("buttons.scad", f'part="{part}"')
    for badge in BADGES:
        prints[f"bolted-sleeve-{badge}"] = ("bolted_piece.scad", f'part="sleeve";badge="{badge}"')
    prints["bolted-plug"] = ("bolted_piece.scad", 'part="plug"')
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        archive.comment = fingerprint().encode()
        for name, (source, choice) in prints.items():
            stl = folder / f"{name}.stl"
            options = ["-q", "--export-format", "binstl", "-D", choice]
            subprocess.run(["openscad", *options, "-o", stl, MODELS / source], check=True)
            archive.write(stl, stl.name)


def write_pictures(folder: Path, images: Path) -> None:
    """The folder holds the STL files."""
    _render(_printed_parts(), "30,0,32,62,0,0,700", folder, images / "pieces.png")
    _render(_exploded_case(), "210,-105,70,62,0,20,1500", folder, images / "case.png")


def _printed_parts() -> str:
    scene = [
        'color("#bfe0ff") translate([-95, 0, 0]) import("glass-slipper.stl");',
        'color("#f4f4f4") translate([-28, 0, 0]) import("dice-button.stl");',
        'color("#f4f4f4") translate([118, 0, 0]) difference() { import("piece-standee-diamond.stl", convexity = 8); '
        "translate([-20, -20, -1]) cube([40, 20, 80]); }",
        'color("#444") translate([118, 0, 1.6]) cylinder(d = 20, h = 3, $fn = 48);',
    ]
    for x, top, badge in ((16, "slipper", "moon"), (50, "slipper", "heart"), (84, "standee", "star")):
        scene.append(f'color("{BADGES[badge]}") translate([{x}, 0, 0]) import("piece-{top}-{badge}.stl");')
    scene.append(f'color("{BADGES["star"]}") translate([152, 0, 0]) import("bolted-sleeve-star.stl");')
    scene.append(f'color("{BADGES["star"]}") translate([184, 0, -5]) rotate(-90) import("bolted-plug.stl");')
    return "\n".join(scene)


def _exploded_case() -> str:
    wood = "#e3c58f"
    scene = [_slab(case.floor(), -43, case.PLY_MM, wood)]
    for part in case.uprights():
        stand = f"[0, {-part.at}, 0]) rotate([90, 0, 0]" if part.along_x else f"[{part.at}, 0, 0]) rotate([90, 0, -90]"
        scene.append(f"translate({stand}) {_slab(part.shape, -case.PLY_MM / 2, case.PLY_MM, '#c79a52')}")
    scene += [f'color("gold") translate([{x}, {-y}, -40]) cylinder(d = 6, h = 40);' for x, y in case.STANDOFFS_MM]
    for board, origin in case.boards_in_place():
        scene.append(_slab(affinity.translate(box(*board.outline), *origin), 85, THICKNESS_MM, "#2f7d4f"))
        for placed in board.parts:
            color = "white" if placed.part == parts.LED else "#222"
            scene.append(_slab(affinity.translate(case.outline_of(placed), *origin), 86, placed.part.size_mm[2], color))
    scene += [_slab(case.lid(), 200, case.PLY_MM, wood), _slab(case.bezel(), 204, case.PLY_MM, "#c79a52")]
    for name, (x, y) in (("glass-slipper", case.on_hub(hub.SLIPPER_MM)), ("dice-button", case.on_hub(hub.DICE_MM))):
        scene.append(f'color("#bfe0ff") translate([{x}, {-y}, 201]) import("{name}.stl");')
    return "\n".join(scene)


def _slab(shape: Polygon, z: float, height: float, color: str) -> str:
    rings = [[[x, -y] for x, y in ring.coords] for ring in (shape.exterior, *shape.interiors)]
    outline = "".join(f"polygon({ring});" for ring in rings)
    return f'color("{color}") translate([0, 0, {z}]) linear_extrude({height}) difference() {{ {outline} }}'


def _render(scene: str, camera: str, folder: Path, out: Path) -> None:
    source, raw = folder / f"{out.stem}.scad", folder / out.name
    source.write_text(scene, encoding="utf-8")
    view = [f"--camera={camera}", "--imgsize=2600,2000", "--colorscheme=Tomorrow", "--projection=o"]
    subprocess.run(["xvfb-run", "-a", "openscad", "-q", *view, "-o", raw, source], check=True)
    with Image.open(raw) as picture:
        drawn = ImageChops.difference(picture, Image.new(picture.mode, picture.size, picture.getpixel((0, 0))))
        left, top, right, bottom = drawn.getbbox(alpha_only=False) or (0, 0, 0, 0)
        picture.crop((left - 30, top - 30, right + 30, bottom + 30)).reduce(2).quantize(96).save(out, optimize=True)
