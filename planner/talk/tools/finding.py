"""What a tool's words refer to in the trip. When they could mean several things, the traveller is asked."""

import re
from collections.abc import Sequence
from datetime import date

from planner.atlas import gazetteer
from planner.guides.naming import GENERIC, SYNONYMS, described, named, words_of
from planner.reading.asking import quoted
from planner.talk.calendar import ORDINALS, day_name, days_called
from planner.talk.spotting import Spotter
from planner.talk.tools.tool import Ask
from planner.talk.turn import Turn
from planner.trip.errors import Refusal
from planner.trip.location import Location
from planner.trip.marks import VISITS
from planner.trip.place import Place
from planner.trip.plan import Day, Stop
from planner.trip.text import fold
from planner.trip.trip import Trip

MEALS = ("lunch", "dinner")
_ONLY_POINTING = re.compile(
    r"(?i)(?:it|them|both|other|(?:th(?:is|at|ese|ose)|one)(?= ones?| two| thing| to | of |$))\b"
)
BY_POSITION = r"(?:first|second|third|last|final) (?:stop|thing|sight|activity|visit)"


def visits(day: Day) -> list[Stop]:
    return [stop for stop in day.stops if stop.kind in VISITS and not stop.part_of]


def loose_sights(day: Day) -> list[Stop]:
    """The least important first."""
    sights = [stop for stop in visits(day) if stop.kind == "sight" and not (stop.pinned or stop.booking)]
    return sorted(sights, key=lambda stop: (stop.placed, stop.place.importance if stop.place else 0, -stop.minutes))


def planned(trip: Trip) -> dict[str, Stop]:
    """By the id of the place."""
    return {stop.place.id: stop for day in reversed(trip.days) for stop in visits(day) if stop.place}


def known_places(turn: Turn) -> list[Place]:
    own = [stop.place for stop in planned(turn.trip).values() if stop.place]
    beds = [bed.place for stay in (turn.trip.parts.hotels.stays if turn.trip.parts.hotels else ()) for bed in stay.beds]
    every = (*beds, *(idea.place for idea in turn.trip.ideas), *own, *(p for town in turn.places for p in town))
    return list({place.id: place for place in every}.values())


def places_called(words: str, places: Sequence[Place]) -> list[Place]:
    """By name, or else by kind: "the market"."""
    if exact := [place for place in places if fold(place.name) == fold(words)]:
        also = [place for place in places if place.role == "sight" and fold(words) in map(fold, place.aliases)]
        return exact if any(place.role == "sight" for place in exact) else [*also, *exact]
    said = set(words_of(words))
    of_the_kind = [place for place in places if said and said <= {*words_of(place.kind), *words_of(place.name)}]
    if fold(words) in SYNONYMS:  # "the cathedral" is not just any church
        of_the_kind = [place for place in of_the_kind if fold(words) in fold(place.name)] or of_the_kind
    whole = [place for place in places if len(said) > 1 and said <= {*words_of(" ".join(place.names))}]
    found = named(words, places)
    return [place for place in found if place in whole] or whole or found or of_the_kind


def only_points(words: str) -> bool:
    return not words or bool(_ONLY_POINTING.match(words))


def stop_called(turn: Turn, words: str, on: str = "", blank: str = "place") -> Stop:
    if only_points(words):
        raise Ask(blank, "Which stop do you mean")
    if fold(words) in MEALS:
        day = day_called(turn, on, "on")
        meal = next((stop for stop in day.stops if stop.meal == fold(words)), None)
        if meal is None:
            raise Refusal(f"No {fold(words)} is planned on {day_name(day.date)}.")
        return meal
    if re.fullmatch(BY_POSITION, fold(words)):
        return _sight_at(fold(words).split()[0], day_called(turn, on, "on"))
    days = [day_called(turn, on, "on")] if on else turn.trip.days
    stops = [stop for day in days for stop in visits(day)]
    found = places_called(words, [stop.place for stop in stops if stop.place])
    # "Santa Maria Maggiore" is not in the plan, however much it looks like something that is.
    exact = [place for place in known_places(turn) if fold(words) in map(fold, place.names)]
    if not (found or exact or set(words_of(words)) <= GENERIC):  # "the penguins"
        found = described(words, [stop.place for stop in stops if stop.place and stop.kind == "sight"])
    if not found or (exact and not {place.id for place in exact} & {place.id for place in found}):
        name = exact[0].name if exact else quoted(words)
        raise Refusal(f"{name} is not in the plan{f' on {day_name(days[0].date)}' if on else ''}.")
    found = [place for place in found if f" {fold(words)} " in f" {fold(place.name)} "] or found  # before an alias
    place = _only(_sights_first(found), blank)
    turn.memory = turn.memory.but(place=place.name)
    return next(stop for stop in stops if stop.place and stop.place.id == place.id)


def _sight_at(position: str, day: Day) -> Stop:
    sights = [stop for stop in visits(day) if stop.kind != "meal"]
    index = ORDINALS.index(position) if position in ORDINALS else len(sights) - 1
    if not 0 <= index < len(sights):
        raise Refusal(f"{day_name(day.date)} has no {position} sight.")
    return sights[index]


def place_called(turn: Turn, words: str, blank: str = "place", *, is_new: bool = False) -> Place:
    """Of several, those in the plan are likelier, unless a new one is wanted."""
    if not words:
        raise Ask(blank, "Which place do you mean")
    found = _sights_first(places_called(words, known_places(turn)))
    if not found:
        raise Refusal(f"I have nothing on {quoted(words)} in the guides to this trip.")
    in_plan = planned(turn.trip)
    place = _only([each for each in found if (each.id in in_plan) != is_new] or found, blank)
    turn.memory = turn.memory.but(place=place.name)
    return place


def _sights_first(places: Sequence[Place]) -> Sequence[Place]:
    """Restaurants and hotels borrow the names of the sights beside them."""
    return [place for place in places if place.role == "sight"] or places


def _only(places: Sequence[Place], blank: str) -> Place:
    if len(names := list(dict.fromkeys(place.name for place in places))) > 1:
        raise Ask(blank, "Which do you mean", names)
    return places[0]


def date_called(turn: Turn, words: str, blank: str = "day") -> date:
    found = days_called(words, turn.request, turn.today)
    if len(found) != 1:
        raise Ask(blank, "Which day do you mean", [day_name(day) for day in found])
    return found[0]


def day_called(turn: Turn, words: str, blank: str = "day") -> Day:
    wanted, request = date_called(turn, words, blank), turn.request
    for day in turn.trip.days:
        if day.date == wanted:
            return day
    raise Refusal(f"{day_name(wanted)} is outside the trip, {day_name(request.start)} to {day_name(request.end)}.")


def stays_called(turn: Turn, town: str) -> list[int]:
    """Every stay, when no town is named."""
    found = [
        index
        for index, stay in enumerate(turn.trip.stays)
        if not town or fold(town) in (fold(stay.town.name), fold(stay.town.country_name))
    ]
    if not found:
        wanted = town_called(turn, town)
        found = [index for index, stay in enumerate(turn.trip.stays) if stay.town.label == wanted.label]
    if not found:
        raise Refusal(f"This trip does not stay in {town}.")
    return found


def stay_called(turn: Turn, town: str) -> int:
    found = stays_called(turn, town)
    if len(towns := list(dict.fromkeys(turn.trip.stays[index].town.name for index in found))) > 1:
        raise Ask("town", "In which town", towns)
    return found[0]


def stay_near(trip: Trip, place: Place) -> int:
    point = place.point
    return min(range(len(trip.stays)), key=lambda index: point.km_to(trip.stays[index].town) if point else index)


def town_called(turn: Turn, words: str) -> Location:
    """Anywhere in the world, but the trip's own towns first."""
    own = [stay.town for stay in turn.trip.stays if fold(stay.town.name) == fold(words)]
    found = own or gazetteer.find(words)
    if not found:
        raise Refusal(f"I know no place called {quoted(words)}.")
    return found[0]


def spotter_for(turn: Turn) -> Spotter:
    towns = [*(stay.town for stay in turn.trip.stays), *filter(None, [turn.request.origin])]
    names = (name for town in towns for name in (town.name, town.country_name))
    return Spotter(known_places(turn), list(dict.fromkeys(names)))
