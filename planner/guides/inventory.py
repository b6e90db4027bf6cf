"""Everything in the library, as a list for the traveller, and taking things out of it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from pydantic import ValidationError

from planner.guides.builtin import GUIDES, ROLES, built_in_summaries
from planner.guides.finding import destinations, pages_of
from planner.guides.page import WIKIVOYAGE
from planner.guides.shelf import Entry, Shelf
from planner.guides.stored import StoredGuide
from planner.trip.errors import Refusal
from planner.trip.guide import Guide
from planner.trip.location import Location
from planner.trip.text import slug


def built_in_guides() -> Iterator[StoredGuide]:
    for summary in built_in_summaries():
        content = (GUIDES / f"{summary.id}.toml").read_bytes()
        places = sum(content.count(f"[[{table}]]".encode()) for table in ROLES)  # parsing them all takes a second
        where = summary.model_dump(include={"id", "name", "country", "lat", "lon"})
        yield StoredGuide(**where, tier="built-in", size=len(content), places=places)


def stored_guides(shelf: Shelf) -> list[StoredGuide]:
    return [*map(_destination, destinations(shelf.entries())), *(guide for _, guide in _suggestions(shelf))]


def wikivoyage_guide(shelf: Shelf, town: Location) -> StoredGuide | None:
    entries = [entry for entry in pages_of(shelf, town) if entry.site == WIKIVOYAGE]
    return _destination(entries) if entries else None


def remove(shelf: Shelf, id: str) -> None:
    pages = [entry.id for group in destinations(shelf.entries()) if _id(group[0]) == id for entry in group]
    towns = [town for town, guide in _suggestions(shelf) if guide.id == id]
    if not (pages or towns):
        raise Refusal(f"No stored guide has the id “{id}”. Built-in guides cannot be removed.")
    shelf.remove(pages)
    for town in towns:
        shelf.remove_suggestions(town)


def _destination(entries: Sequence[Entry]) -> StoredGuide:
    first = entries[0]
    return StoredGuide(
        id=_id(first),
        name=first.title,
        country=first.country,
        lat=first.lat,
        lon=first.lon,
        tier="wikivoyage" if first.site == WIKIVOYAGE else "pack",
        kept=date.fromisoformat(first.kept),
        size=sum(entry.size for entry in entries),
        places=sum(entry.places for entry in entries),
        pages=len(entries),
    )


def _id(entry: Entry) -> str:
    """It outlives an update, which gives a page a new number."""
    return f"{slug(entry.title)}@{entry.lat:.1f},{entry.lon:.1f}" + (
        "" if entry.site == WIKIVOYAGE else f"/{entry.site or 'pack'}"
    )


def _suggestions(shelf: Shelf) -> Iterator[tuple[str, StoredGuide]]:
    for town, text in shelf.suggestions().items():
        with suppress(ValidationError):
            guide = Guide.model_validate_json(text)
            where = guide.model_dump(include={"id", "name", "country", "lat", "lon"})
            yield town, StoredGuide(**where, tier="model", size=len(text.encode()), places=len(guide.places))
