"""Chooses the towns to stay in when the traveller names a country, a region or a big island."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from planner.atlas.gazetteer import towns_in, within
from planner.atlas.land import same_land
from planner.guides.library import Library, town_of
from planner.trip.errors import Refusal
from planner.trip.guide import GuideSummary
from planner.trip.location import Location
from planner.trip.request import Destination, Request, Side
from planner.trip.text import counted, fold, listed

UNGUIDED_DAYS = 2
UNGUIDED_TOWNS = 40  # looked at in the gazetteer
UNGUIDED_WORTH = 4  # of the most prominent town, on the guides' scale of 1 to 5
ONE_BASE_KM = {"country": 40, "region": 40, "island": 80}  # from its centre, for an area to be seen from one bed
LIKED_WORTH, DISLIKED_WORTH = 1.3, -0.7  # for each of a town's themes
FAR_KM = 450  # being this far from the rest of the tour costs about a point of importance
SUBURB_KM = 25
APART_KM = {"country": 90, "region": 45, "island": 45}  # a nearer town with no guide is a day out, not a stay
LINGERING = {"relaxed": 1.3, "moderate": 1.0, "packed": 0.8}  # times a town's ideal days
FILLER_STRETCH = 2.0  # guided towns are stretched this far before a town with no guide is added
SIDE_SHARE = 0.4  # of a country, that counts as its north
FAR_ISLAND_KM = 1000
MOST_TOWNS = 8  # unless the traveller asks for more


@dataclass(frozen=True)
class Candidate:
    town: Location
    ideal_days: int
    worth: float = 0
    why: str = ""
    guided: bool = False


def named_town(destination: Destination, library: Library) -> Candidate | None:
    """The one place to stay for a town, or for an area that is small or has its own guide. None for one to tour."""
    place = _location(destination)
    guide = library.guide_for(place)
    if place.kind == "town":
        return Candidate(place, guide.ideal_days if guide else UNGUIDED_DAYS, guided=guide is not None)
    if (destination.towns or 1) > 1:
        return None
    if guide:
        return Candidate(town_of(guide), guide.ideal_days, guided=True)
    towns = towns_in(place, UNGUIDED_TOWNS)
    has_guides = any(_is_in(summary, destination) for summary in library.summaries(place.country))
    if has_guides or any(town.km_to(place) > ONE_BASE_KM[place.kind] for town in towns):
        return None
    base = next((town for town in towns if same_land(town, place)), place)
    return Candidate(place.but(lat=base.lat, lon=base.lon, population=base.population), UNGUIDED_DAYS + 1)


def candidates_in(area: Destination, request: Request, library: Library) -> list[Candidate]:
    """Best first, and never empty."""
    guided = [_guided(summary, area, request) for summary in library.summaries(area.country) if _is_in(summary, area)]
    unguided = [
        Candidate(town, UNGUIDED_DAYS, UNGUIDED_WORTH / math.sqrt(rank), f"One of the main towns of {area.name}.")
        for rank, town in enumerate(towns_in(area, UNGUIDED_TOWNS), start=1)
        if all(town.km_to(known.town) > SUBURB_KM for known in guided)
    ]
    found = sorted(guided, key=lambda c: (-c.worth, -c.ideal_days)) + unguided
    for side in area.sides:
        found = _on_side(side, area, found)
    away = [c for c in found if not request.origin or c.town.km_to(request.origin) > SUBURB_KM]
    return away or found or [Candidate(_location(area), UNGUIDED_DAYS)]


def choose_towns(
    area: Destination, candidates: Sequence[Candidate], nights: int, request: Request, named: Sequence[Candidate] = ()
) -> list[Candidate]:
    """As many as the traveller asks for, or else as the nights can bear. Towns that they named are kept."""
    chosen = list(named)
    left = [c for c in candidates if all(c.town.km_to(kept.town) > SUBURB_KM for kept in chosen)]
    while left and len(chosen) < (area.towns or MOST_TOWNS):
        apart = [c for c in left if c.guided or all(c.town.km_to(k.town) > APART_KM[area.kind] for k in chosen)]
        if not apart and not area.towns:
            break
        best = max(apart or left, key=lambda candidate: _appeal(candidate, chosen))
        if chosen and not area.towns and not _has_room(chosen, best, nights, request):
            break
        chosen.append(best)
        left.remove(best)
    if len(chosen) < (area.towns or 0):
        raise Refusal(f"Waybook knows only {counted(len(chosen), 'town')} in {area.name}, not {area.towns}.")
    return chosen


def _location(destination: Destination) -> Location:
    return Location.model_validate(destination.model_dump(include=set(Location.model_fields)))


def _on_side(side: Side, area: Destination, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Measured across the main land. Hawaii is not what anyone means by the west."""

    def how_far(town: Location) -> float:
        east = (town.lon - area.lon + 180) % 360 - 180
        return {"north": town.lat, "south": -town.lat, "east": east, "west": -east}[side]

    main = [c.town for c in candidates if same_land(c.town, area)] or [area]
    across = [*map(how_far, main)]
    line = max(across) - SIDE_SHARE * (max(across) - min(across))
    return [c for c in candidates if how_far(c.town) >= line and min(map(c.town.km_to, main)) < FAR_ISLAND_KM]


def _is_in(summary: GuideSummary, area: Destination) -> bool:
    return area.kind == "country" or fold(area.name) in map(fold, summary.regions) or within(town_of(summary), area)


def _guided(summary: GuideSummary, area: Destination, request: Request) -> Candidate:
    liked = [theme for theme in summary.themes if theme in request.interests]
    disliked = [theme for theme in summary.themes if theme in request.dislikes]
    worth = summary.importance + LIKED_WORTH * len(liked) + DISLIKED_WORTH * len(disliked)
    why = f"Chosen in {area.name} for {listed(liked or summary.themes[:3]) or 'its sights'}."
    return Candidate(town_of(summary), summary.ideal_days, worth, why, guided=True)


def _appeal(candidate: Candidate, chosen: Sequence[Candidate]) -> tuple[bool, float]:
    km = min((candidate.town.km_to(kept.town) for kept in chosen), default=0)
    remoteness = math.log2(1 + km / FAR_KM)
    return candidate.guided, candidate.worth - remoteness * (1 if candidate.guided else 0.5)


def _has_room(chosen: Sequence[Candidate], another: Candidate, nights: int, request: Request) -> bool:
    """A town with no guide has to wait until the others have had far more than their due."""
    wanted = sum(candidate.ideal_days for candidate in chosen) * LINGERING[request.pace]
    if not another.guided:
        return wanted * FILLER_STRETCH + 1 <= nights
    return wanted + another.ideal_days / 2 <= nights + 1 and nights >= 2 * (len(chosen) + 1)
