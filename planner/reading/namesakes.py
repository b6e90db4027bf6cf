"""From a name to the one place that it means."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from rapidfuzz.distance import OSA

from planner.atlas import gazetteer
from planner.atlas.airports import Airport, airport, large_airports_called
from planner.atlas.gazetteer import Match
from planner.reading.asking import Answers, choose, quoted
from planner.trip.errors import Refusal
from planner.trip.location import Location
from planner.trip.text import fold, listed

WELL_KNOWN = 300_000  # prominence, which is like a population raised by fame
SIZEABLE = 50_000
MOST_CHOICES = 6
SAME_PLACE_KM = 60
SAME_TOUR_KM = 700
SHORTEST_SURE_MISSPELLING = 5  # letters
TWO_SLIPS_FROM = 9  # letters
DISTINCTIVE_FROM = 9  # letters; few villages are one letter from so long a name

# How many times more prominent a place must be for its namesake not to be asked about.
LEAD = 3
LEAD_IN_ONE_COUNTRY = 25  # people who say "Portland" may well mean the smaller one
LEAD_NEAR_THE_TRIP = 20  # over a namesake in a country that the request mentions

# Slavic and Finnish names change their ending after a preposition: "в Праге", "do Rzymu".
_CASE_ENDINGS = (
    ("ии", "ия"), ("ию", "ия"), ("е", "а"), ("у", "а"), ("ы", "а"), ("и", "а"), ("е", ""), ("а", ""),
    ("dze", "ga"), ("ie", "a"), ("ie", ""), ("ii", "ia"), ("ji", "ja"), ("y", "a"), ("i", "a"), ("u", ""), ("a", ""),
)  # fmt: skip


_other_towns: ContextVar[Callable[[str], Sequence[Location]]] = ContextVar("other_towns", default=lambda _: ())


class UnknownPlace(Refusal):
    def __init__(self, name: str, advice: str) -> None:
        super().__init__(f"I know no place called {quoted(name)}. {advice}")
        self.name = name


@contextmanager
def also_knowing(towns_called: Callable[[str], Sequence[Location]]) -> Iterator[None]:
    """Within it, the towns that this finds by name are read as if the gazetteer held them."""
    token = _other_towns.set(towns_called)
    try:
        yield
    finally:
        _other_towns.reset(token)


def places_called(name: str, *, may_be_declined: bool = False) -> list[Match]:
    found = gazetteer.matches(name) or [
        Match(town, max(town.population, 1), primary=True) for town in _other_towns.get()(name)
    ]
    if is_well_known(usual := [match for match in found if match.primary]):
        found = usual
    if len(name) == 3 and name.isupper() and not is_well_known(found) and (served := airport(name)):
        return [_town_served_by(served)]
    if may_be_declined and not is_well_known(found):
        stems = (name.removesuffix(ending) + plain for ending, plain in _CASE_ENDINGS if name.endswith(ending))
        return next(filter(is_well_known, map(gazetteer.matches, stems)), found)
    return found


def served_by_airport(name: str) -> list[Match]:
    """The town of the one large airport that has this in its name: "Gatwick", "Schiphol"."""
    named = large_airports_called(name)
    return [_town_served_by(named[0])] if len(named) == 1 else []


def _town_served_by(served: Airport) -> Match:
    towns = [town for town in gazetteer.find(served.town, served.country) if town.km_to(served) < SAME_PLACE_KM]
    return Match(towns[0] if towns else gazetteer.nearest_town(served), WELL_KNOWN, primary=True)


def is_well_known(matches: Sequence[Match]) -> bool:
    return bool(matches) and matches[0].prominence >= WELL_KNOWN


@lru_cache(maxsize=256)  # it searches the whole gazetteer, and a message is read several times over
def misspelt(name: str) -> list[Match]:
    """The well-known place that this is plainly a slip for, with its namesakes."""
    near = gazetteer.similar(name) if len(name) >= SHORTEST_SURE_MISSPELLING else []
    if not is_well_known(near) or not _is_a_slip(fold(name), fold(near[0].location.name)):
        return []
    best = near[0]
    others = [other for other in near if other.location.name != best.location.name]
    rivals = [other for other in others if _is_a_slip(fold(name), fold(other.location.name))]
    if any(each.prominence * LEAD > best.prominence and not is_same(each.location, best.location) for each in rivals):
        return []
    return [match for match in near if match not in others]


def _is_a_slip(typed: str, name: str) -> bool:
    """Measured against the English name: "Legoland" is near some other language's word for Latvia."""
    return typed[0] == name[0] and OSA.distance(typed, name) <= (2 if len(typed) >= TWO_SLIPS_FROM else 1)


def is_plainly_mistyped(typed: str, place: Location) -> bool:
    """Swapped or doubled letters are a finger's doing. Any other difference may be a village's own name."""
    said, name = fold(typed), fold(place.name)
    if OSA.distance(said, name) > 1:
        return False
    undoubled = {re.sub(r"(.)\1", r"\1", each) for each in (said, name)}
    return len(name) >= DISTINCTIVE_FROM or sorted(said) == sorted(name) or len(undoubled) == 1


def unknown_place(name: str) -> Refusal:
    near = list(dict.fromkeys(match.location.name for match in gazetteer.similar(name)))[:3]
    advice = f"Did you mean {listed(near, 'or')}?" if near else "Check the spelling, or name a town near it."
    return UnknownPlace(name, advice)


def lies_in(place: Location, area: Location) -> bool:
    if area.kind == "town" or place.kind == "country" or place.country != area.country or place == area:
        return False
    return fold(place.admin) == fold(area.name) or gazetteer.within(place, area)


def inside(matches: Sequence[Match], area_name: str) -> list[Match]:
    """The matches in a country, region or state, named in full or by its code."""
    key = fold(area_name)
    areas = [match.location for match in gazetteer.matches(area_name)]
    by_name = [
        match
        for match in matches
        if key in (fold(match.location.admin), fold(match.location.country_name))
        or (len(key) <= 3 and key.upper() == gazetteer.admin_code(match.location))
    ]
    return by_name or [match for match in matches if any(lies_in(match.location, area) for area in areas)]


def is_same(one: Location, other: Location) -> bool:
    """A town and the district or island named after it are one choice."""
    if one.country != other.country:
        return False
    is_town_and_area = (one.kind == "town") != (other.kind == "town")
    return (
        one.km_to(other) < (SAME_TOUR_KM if is_town_and_area and one.name == other.name else SAME_PLACE_KM)
        or lies_in(one, other)
        or lies_in(other, one)
    )


def contenders(matches: Sequence[Match], countries: Sequence[str] = ()) -> list[Match]:
    """The most prominent match, and those that a traveller could as well mean."""
    best, *others = matches
    kept = [best]
    for other in others:
        lead = LEAD
        if other.prominence >= SIZEABLE and other.primary:
            if other.location.country == best.location.country:
                lead = LEAD_IN_ONE_COUNTRY
            elif other.location.country in countries and best.location.country not in countries:
                lead = LEAD_NEAR_THE_TRIP
        if other.prominence * lead > best.prominence and not any(is_same(other.location, k.location) for k in kept):
            kept.append(other)
    return kept


def place_meant(
    typed: str,
    matches: Sequence[Match],
    answers: Answers,
    tour: Sequence[Location] = (),
    other_end: Sequence[Location] = (),
) -> Location:
    """`tour` is the other destinations, which settle a doubt; the journey's `other_end` can only raise one."""
    countries = [place.country for place in (*tour, *other_end)]
    likely = contenders(matches, countries)
    is_minor = likely[0].prominence < WELL_KNOWN
    for is_close in (lies_in, lambda place, other: place.km_to(other) < SAME_TOUR_KM):
        close = [m for m in (matches if is_minor else likely) if any(is_close(m.location, other) for other in tour)]
        if close:
            likely = contenders(close)
            break
    else:
        near_the_end = [match for match in matches if match.location.country in countries and match not in likely]
        if is_minor and likely[0].location.country not in countries:
            likely += [match for match in near_the_end if not is_same(match.location, likely[0].location)][:2]
    if len(likely) == 1:
        return likely[0].location
    also = [match for match in matches if not any(is_same(match.location, other.location) for other in likely)]
    options: dict[str, Location] = {}
    for match in [*likely, *(match for match in also if match.prominence >= SIZEABLE)][:MOST_CHOICES]:
        options.setdefault(choice_label(match.location), match.location)

    def own_words(reply: str) -> Location | None:
        found = inside(matches, reply.rpartition(",")[2]) or places_called(reply)
        return found[0].location if found and len(contenders(found)) == 1 else None

    return choose(answers, f"place:{fold(typed)}", f"Which {typed} do you mean?", options, own_words)


def choice_label(place: Location) -> str:
    return f"{place.label} (country)" if place.kind == "country" else place.label


def exact_label(place: Location) -> str:
    """The shortest usual way to write a place that cannot be read as another."""
    rivals = [match.location for match in gazetteer.matches(place.name)]
    same_country = [match for match in gazetteer.matches(place.name) if match.location.country == place.country]
    if place.kind == "country":
        is_clear = not rivals or (rivals[0].kind == "country" and len(contenders(gazetteer.matches(place.name))) == 1)
        return place.name if is_clear else choice_label(place)
    if not same_country or (len(contenders(same_country)) == 1 and same_country[0].location.km_to(place) < 1):
        return place.but(admin="").label
    namesakes = [
        other for other in rivals if other.label == place.label or (not place.admin and other.country == place.country)
    ]
    return place.label if len(namesakes) < 2 else f"{place.label} ({place.kind})"
