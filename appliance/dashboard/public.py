"""What an unpaired visitor gets of the topics that can hold a family's own words. Fields are copied in, by name."""

from msgspec.structs import replace

from appliance.art.pictures import picture_names
from appliance.games.layout import Layout, Space
from appliance.mqtt.messages import Health, PartHealth


def public_layout(layout: Layout) -> Layout:
    """Return the board with no title or captions, and none of the family's pictures."""
    return Layout(
        game=layout.game,
        name="",
        pieces=layout.pieces,
        cards=layout.cards,
        start=layout.start,
        track=tuple(
            Space(each.cell, _shipped(each.picture), each.color, each.special, each.to_cell, each.to_color, each.only)
            for each in layout.track
        ),
        loop=layout.loop,
        areas=layout.areas,
        bag=layout.bag,
        scenery=tuple(each for each in layout.scenery if each.picture in picture_names()),
        looks=replace(layout.looks, emblem=_shipped(layout.looks.emblem) or "start"),
        die=layout.die,
        columns=layout.columns,
        rows=layout.rows,
    )


def _shipped(picture: str | None) -> str | None:
    return picture if {picture, f"card-{picture}"} & picture_names() else None


def public_health(health: Health) -> Health:
    """Return which parts are well, but not why: a message may quote a file's name or a line of it."""
    parts = {name: PartHealth(part.ok, "") for name, part in health.parts.items()}
    return Health(health.ok, parts, health.suspects, health.version, health.slipper_only)
