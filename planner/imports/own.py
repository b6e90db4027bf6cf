"""What another Waybook trip has to offer this one: its places and its bookings."""

from collections.abc import Iterator

from planner.imports.contents import Item
from planner.trip.place import Place
from planner.trip.saved import SavedPlace
from planner.trip.trip import Trip


def read_trip(trip: Trip) -> Iterator[Item]:
    for stop in (stop for day in trip.days for stop in day.stops):
        if stop.place and not (stop.fixed or stop.booking or stop.part_of) and stop.kind in ("sight", "meal"):
            yield _saved(stop.place, stop.note)
    yield from (
        _saved(idea.place, idea.note) for idea in trip.ideas if idea.saved or (idea.wished and not idea.removed)
    )
    yield from trip.bookings


def _saved(place: Place, note: str) -> SavedPlace:
    return SavedPlace(note=note, **place.model_dump(include={"name", "address", "url", "lat", "lon", "kind"}))
