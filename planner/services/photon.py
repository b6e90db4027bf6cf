"""Addresses and named places from OpenStreetMap, through Photon. It needs no key."""

from datetime import timedelta
from typing import Any, get_args

from planner.services.fetched import Fetched, each, fetched, line
from planner.services.http import Service, Web
from planner.trip.location import Point
from planner.trip.place import Place, PlaceKind, Role
from planner.trip.source import Source

FRESH_FOR = timedelta(days=30)
MOST_FOUND = 10
CREDIT = Source(
    kind="live",
    name="© OpenStreetMap contributors, by Photon",
    url="https://www.openstreetmap.org/copyright",
    licence="ODbL",
)
KINDS: dict[str, PlaceKind] = {kind: kind for kind in get_args(PlaceKind)} | {
    "guest_house": "hotel", "motel": "hotel", "fast_food": "restaurant", "pub": "bar", "marketplace": "market",
    "theme_park": "theme-park", "memorial": "monument", "cathedral": "church",
}  # fmt: skip
ROLES: dict[PlaceKind, Role] = {"hotel": "stay", "hostel": "stay", "restaurant": "eat", "cafe": "eat"}


def _error_in(data: Any) -> str | None:
    return None if "features" in data else str(data["message"])


PHOTON = Service("Photon", "https://photon.komoot.io", gap_seconds=1, at_once=1, timeout_seconds=8, error_in=_error_in)


async def find_places(web: Web, words: str, near: Point) -> Fetched[list[Place]]:
    """The best match first. Being near counts in a place's favour, but far ones come too."""
    params = {"q": line(words), "limit": str(MOST_FOUND), "lang": "en", "lat": f"{near.lat:.2f}"}
    answer = await web.get_json(PHOTON, PHOTON.url("/api"), params | {"lon": f"{near.lon:.2f}"}, fresh_for=FRESH_FOR)
    return fetched(PHOTON, answer, CREDIT, lambda data, source: each(data["features"], lambda f: _place(f, source)))


def _place(feature: Any, source: Source) -> Place | None:
    facts, (lon, lat) = feature["properties"], feature["geometry"]["coordinates"]
    street = line(f"{facts.get('street', '')} {facts.get('housenumber', '')}")
    name, kind = line(facts.get("name")) or street, KINDS.get(facts.get("osm_value"), "other")
    if not name:
        return None
    return Place(
        id=f"osm/{facts.get('osm_type', '')}{facts.get('osm_id') or f'{lat},{lon}'}",
        role=ROLES.get(kind, "sight"),
        kind=kind,
        name=name,
        lat=lat,
        lon=lon,
        area=line(facts.get("locality") or facts.get("district")),
        address=", ".join(filter(None, (street, line(facts.get("city"))))),
        source=source,
    )
