"""Time zones by name. The tzdata package has the older names, which phones still give and Trixie leaves out."""

from contextlib import suppress
from datetime import tzinfo
from functools import lru_cache

from appliance.errors import BadInput


@lru_cache
def zone_named(name: str) -> tzinfo | None:
    """Return the zone, or None (the system's own) for an empty name. Raises BadInput."""
    if not name:
        return None
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo(name)
    for known in available_timezones():
        if known.lower() == "_".join(name.lower().split()):
            return ZoneInfo(known)
    raise BadInput(f'time_zone: there is no zone "{name[:40]}". Write it like Europe/London or America/New_York.')
