"""OpenStreetMap's street tiles. Its terms allow fetching only what someone is looking at, never ahead of time."""

from datetime import timedelta

from planner.services.http import Service, Web
from planner.services.wire import unreadable
from planner.trip.units import MEGABYTE

OPENSTREETMAP = Service("OpenStreetMap", "https://tile.openstreetmap.org", at_once=2, most_bytes=MEGABYTE)
FRESH_FOR = timedelta(days=7)  # the least that the terms ask
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"

Tile = tuple[int, int, int]  # level, column, row


async def street_tile(web: Web, tile: Tile) -> bytes:
    """A PNG image, 256 pixels a side."""
    level, column, row = tile
    url = OPENSTREETMAP.url(f"/{level}/{column}/{row}.png")
    answer = await web.get_bytes(OPENSTREETMAP, url, fresh_for=FRESH_FOR)
    if answer.saved and not answer.data.startswith(PNG_SIGNATURE):  # or one bad reply would leave a hole for a week
        answer = await web.get_bytes(OPENSTREETMAP, url, fresh_for=FRESH_FOR, refresh=True)
    if not answer.data.startswith(PNG_SIGNATURE):
        raise unreadable(OPENSTREETMAP)
    return answer.data
