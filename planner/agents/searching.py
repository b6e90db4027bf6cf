"""Finds places by an agent's words."""

from collections.abc import Sequence

from planner.assist.words import telling_stems
from planner.trip.place import Place


def matching(words: str, places: Sequence[Place]) -> list[Place]:
    """Those that hold the most of the words first, and otherwise in their order. With no words, all of them."""
    wanted = telling_stems(words)

    def held(place: Place) -> int:
        about = (*place.names, place.kind, place.area, place.description, place.cuisine, *place.themes)
        return len(wanted & telling_stems(" ".join((*about, *place.amenities))))

    return sorted(filter(held, places), key=held, reverse=True) if wanted else list(places)
