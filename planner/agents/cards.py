"""Pieces that several specialists' sections are made of."""

from functools import lru_cache

from planner.trip.guide import Transfer
from planner.trip.place import Place
from planner.trip.section import Card
from planner.trip.source import Link, link
from planner.trip.text import duration, joined
from planner.trip.trip import Trip


def facts(*pairs: tuple[str, object]) -> tuple[tuple[str, str], ...]:
    """The pairs that have a value."""
    return tuple((label, str(value)) for label, value in pairs if value)


def in_town(heading: str, stay: int, trip: Trip) -> str:
    """A heading, which on a trip of several towns says which."""
    return f"{trip.stays[stay].town.name}: {heading.lower()}" if len(trip.stays) > 1 else heading


def web_search(title: str, words: str) -> Link:
    return link(title, "https://duckduckgo.com/", q=words)


@lru_cache(maxsize=8192)  # every edit presents the same places again
def _map_link(lat: float, lon: float) -> Link:
    return link("Map", "https://www.google.com/maps/search/", api=1, query=f"{lat},{lon}")


def place_card(place: Place, group: str, details: tuple[tuple[str, str], ...], *, chosen: bool = False) -> Card:
    links = [Link(title="Website", url=place.url)] if place.url else []
    if place.lat is not None and place.lon is not None:
        links.append(_map_link(place.lat, place.lon))
    return Card(
        group=group,
        title=place.name,
        subtitle=joined(place.local_name, place.cuisine or place.kind.replace("-", " ").capitalize(), place.area),
        text=place.description,
        facts=details + facts(("Rating", place.rating), ("Address", place.address)),
        links=tuple(links),
        source=place.source,
        place=place,
        chosen=chosen,
    )


def brief_card(place: Place) -> Card:
    """What an agent needs to compare places."""
    details = facts(
        ("Price", place.price),
        ("Stars", place.stars),
        ("Themes", ", ".join(place.themes)),
        ("Suits", ", ".join(place.diets)),
        ("Amenities", ", ".join(place.amenities)),
    )
    return place_card(place, "", details)


def transfer_text(transfer: Transfer | None) -> str:
    return f"{transfer.name}, {duration(transfer.minutes)}" if transfer else ""
