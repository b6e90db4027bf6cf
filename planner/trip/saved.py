"""Places that the traveller has brought in from a list, a map or a spreadsheet."""

import hashlib
from collections.abc import Iterable
from functools import cache, lru_cache

from pydantic import TypeAdapter

from planner.trip.errors import Refusal
from planner.trip.location import Latitude, Longitude
from planner.trip.place import Place, PlaceKind, Role
from planner.trip.source import TRAVELLER
from planner.trip.value import Value

MAX_PLACES = 20_000  # in a file, and in a trip
MAX_CHARACTERS = 10_000_000  # of all a trip's saved places, with their notes
ROLES: dict[PlaceKind, Role] = {"restaurant": "eat", "cafe": "eat", "hotel": "stay", "hostel": "stay"}


class SavedPlace(Value):
    name: str
    note: str = ""
    address: str = ""
    url: str | None = None
    lat: Latitude | None = None
    lon: Longitude | None = None
    kind: PlaceKind = "other"
    match: Place | None = None  # the same place in the guide

    @property
    def id(self) -> str:
        if self.match:
            return self.match.id
        where = self.address if self.lat is None else f"{self.lat:.4f},{self.lon:.4f}"
        return "saved/" + hashlib.blake2b(f"{self.name}|{where}".casefold().encode(), digest_size=8).hexdigest()

    def as_place(self) -> Place:
        """The guide supplies the facts, and the traveller the words."""
        if known := self.match:
            known = known.but(name=self.name, aliases=(known.name, *known.aliases))
            return known if known.point else known.but(lat=self.lat, lon=self.lon)
        return Place(
            id=self.id,
            role=ROLES.get(self.kind, "sight"),
            kind=self.kind,
            name=self.name,
            lat=self.lat,
            lon=self.lon,
            address=self.address,
            url=self.url,
            source=TRAVELLER,
            best_time="evening" if self.kind == "bar" else "any",
            meals=("lunch",) if self.kind == "cafe" else ("lunch", "dinner"),
        )


def pack_places(places: Iterable[SavedPlace]) -> str:
    """As one text, which a checkpoint copies without looking inside."""
    kept = tuple(places)
    if len(kept) > MAX_PLACES:
        raise Refusal(f"The trip would have {len(kept):,} saved places; the limit is {MAX_PLACES:,}.")
    text = _adapter().dump_json(kept, exclude_defaults=True).decode()
    if len(text) > MAX_CHARACTERS:
        raise Refusal(f"The trip's saved places and their notes would pass the limit of {MAX_CHARACTERS:,} characters.")
    return text


@lru_cache(maxsize=2)
def unpack_places(text: str) -> tuple[SavedPlace, ...]:
    return _adapter().validate_json(text) if text else ()


@cache
def _adapter() -> TypeAdapter[tuple[SavedPlace, ...]]:
    return TypeAdapter(tuple[SavedPlace, ...])
