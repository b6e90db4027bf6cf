"""Look-ups that the traveller asks for one at a time: an address, and a picture of a place."""

from typing import TYPE_CHECKING

from planner.services.http import Offline, ServiceError
from planner.services.photon import find_places
from planner.services.photos import picture_of
from planner.trip.errors import Refusal
from planner.trip.location import Location
from planner.trip.place import Place

if TYPE_CHECKING:
    from planner.app.waybook import Waybook

WITHIN_KM = 100  # of the stay's town, which is as far as a day out goes


async def find_address(app: "Waybook", id: str, stay: int, words: str) -> list[Place]:
    """Addresses and named places in or near one stay's town, the best match first. A failure is a `Refusal`."""
    stays = (await app.trip(id)).stays
    if not 0 <= stay < len(stays):
        raise Refusal("This trip has no such stay.")
    if not words.strip():
        return []
    town = stays[stay].town
    try:
        async with app.web() as web:
            found = await find_places(web, words, town)
    except Offline:
        raise Refusal("Finding an address needs online look-ups. Turn them on in Preferences.") from None
    except ServiceError as error:
        raise Refusal(str(error)) from None
    return [place for place in found.data if place.point and place.point.km_to(town) <= WITHIN_KM]


async def photo(app: "Waybook", place: Place, town: Location) -> tuple[bytes, str] | None:
    """A picture and its credit, or None, whatever the reason. One that was fetched once is there offline too."""
    if place.source.kind in ("traveller", "model"):  # the one may be somebody's home, and the other may not exist
        return None
    located = place if place.point else place.but(lat=town.lat, lon=town.lon)
    try:
        async with app.web() as web:
            return await picture_of(web, located)
    except ServiceError:
        return None
