"""Finds the traveller's places in the trip's guides. A wrong match is worse than none, so it is strict."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz, process

from planner.guides.naming import GENERIC, named_in_full, words_of
from planner.trip.location import Location, Point
from planner.trip.place import Place

LIKELY_SLIP = 85  # rapidfuzz ratio from which a name is worth a closer look
SAME_PLACE_KM = 1.0
SPREAD_OUT_KM = 4.0
SPREAD_OUT = ("park", "garden", "nature", "hike", "beach", "neighbourhood", "street", "ruins")


class Matcher:
    """Indexed, since a list may have thousands of names and a guide hundreds."""

    def __init__(self, places: Iterable[Place], towns: Sequence[Location]) -> None:
        self._town_words = {word for town in towns for word in words_of(f"{town.name} {town.country_name}")}
        self._by_name: defaultdict[str, list[Place]] = defaultdict(list)
        self._by_word: defaultdict[str, dict[str, Place]] = defaultdict(dict)
        for place in sorted(places, key=lambda place: -place.importance):
            for name in filter(None, map(words_of, place.names)):
                self._by_name["".join(name)].append(place)
                for word in name:
                    self._by_word[word][place.id] = place
        self._names = list(self._by_name)

    def match(self, name: str, point: Point | None) -> Place | None:
        said = words_of(name)
        found = self._by_name.get("".join(said)) or self._in_other_words(set(said)) or self._misspelt(name)
        return next((place for place in found if _is_at(place, point)), None)

    def _in_other_words(self, said: set[str]) -> list[Place]:
        """With or without its kind and its town: "the Uffizi" and "Louvre Museum, Paris", but not "Hotel Uffizi"."""
        telling = said - GENERIC - self._town_words
        sharing = self._by_word.get(min(telling), {}).values() if telling else ()
        found = [place for place in sharing if any(self._is_called(place, set(words_of(n)), said) for n in place.names)]
        return found if len(found) == 1 else []

    def _is_called(self, place: Place, name: set[str], said: set[str]) -> bool:
        return said - name <= {place.kind, *self._town_words} and name - said <= GENERIC | self._town_words

    def _misspelt(self, name: str) -> list[Place]:
        said = words_of(name)
        close = process.extractOne("".join(said), self._names, scorer=fuzz.ratio, score_cutoff=LIKELY_SLIP)
        alike = self._by_name[close[0]] if close else []
        return named_in_full(
            name, [place for place in alike if any(len(words_of(n)) == len(said) for n in place.names)]
        )


def _is_at(place: Place, point: Point | None) -> bool:
    reach = SPREAD_OUT_KM if place.kind in SPREAD_OUT else SAME_PLACE_KM
    return point is None or place.point is None or point.km_to(place.point) <= reach
