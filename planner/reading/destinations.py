"""Settles a sketched route into real places, asking where a name or its part in the trip is in doubt."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from planner.atlas.gazetteer import Match
from planner.reading.asking import Answers, choose, quoted
from planner.reading.lengths import Length
from planner.reading.mention import Mention
from planner.reading.namesakes import (
    SAME_TOUR_KM,
    WELL_KNOWN,
    UnknownPlace,
    contenders,
    lies_in,
    place_meant,
    places_called,
    unknown_place,
)
from planner.reading.parts import examples_of
from planner.reading.period import Timing, days_meant, read_timing
from planner.reading.route import Sketch, Stop, best_guess, sketch_route
from planner.reading.words import Words, is_just
from planner.trip.errors import Refusal
from planner.trip.location import Location
from planner.trip.request import MAX_CITIES, Destination
from planner.trip.text import fold, listed

STOPOVER_NIGHTS = 2
LONG_HAUL_KM = 1500  # a town this far from the next may be only where one changes planes


def _sure(mentions: Sequence[Mention]) -> list[Location]:
    return [
        mention.matches[0].location for mention in mentions if mention.matches and len(contenders(mention.matches)) == 1
    ]


def clarified(sketch: Sketch, answers: Answers) -> Sketch:
    """Asks about names whose part in the trip is in doubt."""
    sketch = replace(sketch, stops=list(sketch.stops), wishes=list(sketch.wishes))
    for stop in sketch.stops:  # before any question that takes the name as known
        _check_spelling(stop.mention, answers)
    for stop in [stop for stop in sketch.stops if stop.mention.is_someones]:
        _settle_someones_place(stop, sketch, answers)
    sketch.stops = _with_or_without_stopover(_one_or_all(sketch.stops, answers), answers)
    anchors = [stop.mention.matches[0] for stop in sketch.stops if stop.mention.matches]
    anchors = [match for match in anchors if match.prominence >= WELL_KNOWN]
    for stop in list(sketch.stops):
        name, matches = stop.mention.typed, stop.mention.matches
        if stop.mention.role == "start":
            options = {f"I set out from {name}": True, f"{name} is the first stop": False}
            if choose(answers, f"start:{fold(name)}", f"Do you set out from {name}, or is it the first stop?", options):
                sketch.stops.remove(stop)
                sketch.origin, sketch.in_order = stop.mention, sketch.in_order and len(sketch.stops) > 1
        elif anchors and matches and not stop.mention.is_qualified and _is_far_and_minor(matches, anchors):
            options = {f"Somewhere in or near {anchors[0].location.name}": True, matches[0].location.label: False}
            if choose(answers, f"part:{fold(name)}", f"What do you mean by {name}?", options):
                sketch.stops.remove(stop)
                sketch.wishes.append(name)
            else:
                stop.mention = replace(stop.mention, matches=matches[:1])
    return sketch


def _settle_someones_place(stop: Stop, sketch: Sketch, answers: Answers) -> None:
    """ "With my girlfriend in Turin, four days in Rome" may start in Turin, call there, or do neither."""
    if len({best_guess(each.mention) for each in sketch.stops}) < 2:
        return
    name = stop.mention.typed
    options = {f"No, leave {name} out": "aside", f"Yes, {name} is a stop": "stop"}
    if sketch.origin is None:
        options[f"I set out from {name}"] = "origin"
    meant = choose(answers, f"someone:{fold(name)}", f"Is {name} part of the trip?", options)
    if meant != "stop":
        sketch.stops.remove(stop)
    if meant == "origin":
        sketch.origin = stop.mention


def _part_meant(part: str, area: Location, answers: Answers) -> Location:
    """The whole is planned only when the traveller agrees to it."""

    def own_words(reply: str) -> Location | None:
        return next((match.location for match in places_called(reply) if lies_in(match.location, area)), None)

    options = {place.name: place for place in examples_of(part, area)} | {f"Anywhere in {area.name}": area}
    question = f"Which part of {area.name} do you mean by {quoted(part)}? Name a town, an island or a region."
    return choose(answers, f"within:{fold(area.name)}", question, options, own_words)


def _one_or_all(stops: list[Stop], answers: Answers) -> list[Stop]:
    """As in "Lisbon or Porto", and in "Kyoto, France", where the country holds no such town."""
    names = [stop.mention.typed for stop in stops]
    places = [stop.mention.matches[0].location for stop in stops if stop.mention.matches]
    is_a_choice = any(is_just(r",? ?(?:or(?: maybe)?|oder|ou|o)", stop.link) for stop in stops)
    is_misplaced = len(stops) == 2 and stops[1].link == "," and [place.kind for place in places] == ["town", "country"]
    if not (is_a_choice or is_misplaced) or len(stops) > MAX_CITIES:
        return stops
    options = {name: [stop] for name, stop in zip(names, stops, strict=True)} | {listed(names): stops}
    doubt = f"I know no {names[0]} in {names[1]}. " if is_misplaced else ""
    return list(choose(answers, "which", f"{doubt}Which shall I plan?", options))


def _with_or_without_stopover(stops: list[Stop], answers: Answers) -> list[Stop]:
    """ "Singapore on the way to Sydney" may ask for a plan of either, or of both."""
    passed = [stop for stop in stops if stop.passing]
    others = [stop for stop in stops if not stop.passing]
    if len(passed) != 1 or not others or not all(stop.mention.matches for stop in stops):
        return stops
    stop, name, rest = passed[0], passed[0].mention.typed, listed(other.mention.typed for other in others)
    is_the_subject = stop.passing == "on the way" and not any(other.length or other.when for other in others)
    place = stop.mention.matches[0].location
    is_far = all(place.km_to(other.mention.matches[0].location) > LONG_HAUL_KM for other in others)
    if not is_far or (stop.length and not is_the_subject):
        return stops
    both = ", then ".join(
        f"{STOPOVER_NIGHTS} nights in {name}" if each is stop and not stop.length else each.mention.typed
        for each in stops
    )
    brief = replace(stop, length=stop.length or Length((0, 0), STOPOVER_NIGHTS + 1, in_nights=True))
    options = {both: [brief if each is stop else each for each in stops]}
    if is_the_subject:
        options[f"Only {name}"] = passed
    if not stop.length:
        options[f"Only {rest}"] = others
    return choose(answers, f"stopover:{fold(name)}", f"{name} is on the way. What shall I plan?", options)


def _check_spelling(mention: Mention, answers: Answers) -> None:
    """A village that the gazetteer lacks may be one letter from a famous town."""
    if mention.spelling != "near":
        return
    typed, place = mention.typed, mention.matches[0].location
    options = {f"Yes, {place.name}": True, f"No, {typed}": False}
    question = f"I know no place called {quoted(typed)}. Do you mean {place.label}?"
    if not choose(answers, f"spelling:{fold(typed)}", question, options):
        raise UnknownPlace(typed, "Name a town near it, or add a guide that has it.")


def _is_far_and_minor(matches: Sequence[Match], anchors: Sequence[Match]) -> bool:
    """The Camden of "London, Soho and Camden" is hardly the one in New Jersey."""
    return matches[0].prominence < WELL_KNOWN and not any(
        match.location.country == anchor.location.country or match.location.km_to(anchor.location) < SAME_TOUR_KM
        for match in matches
        for anchor in anchors
    )


def origin_of(mention: Mention, destinations: Sequence[Location], answers: Answers) -> Location:
    if not mention.matches:
        raise unknown_place(mention.typed)
    _check_spelling(mention, answers)
    return place_meant(mention.typed, mention.matches, answers, other_end=destinations)


def destinations_of(sketch: Sketch, today: date, answers: Answers) -> tuple[Destination, ...]:
    if (
        len({best_guess(stop.mention) for stop in sketch.stops}) > MAX_CITIES
        or sum(stop.towns or 0 for stop in sketch.stops) > MAX_CITIES
    ):
        raise Refusal(f"That is more than {MAX_CITIES} cities, which is the limit for one trip.")
    for stop in sketch.stops:
        if not stop.mention.matches:
            raise unknown_place(stop.mention.typed)
        _check_spelling(stop.mention, answers)
    found: dict[Location, Destination] = {}
    start = _sure([sketch.origin] if sketch.origin else [])
    for stop in sketch.stops:
        mention = stop.mention
        tour = _sure([other.mention for other in sketch.stops if fold(other.mention.typed) != fold(mention.typed)])
        areas = [match for match in mention.matches if match.location.kind != "town"]
        is_toured = any(other.towns and other.mention.matches == mention.matches for other in sketch.stops)
        place = place_meant(mention.typed, areas if is_toured else mention.matches, answers, tour, start)
        if mention.part and place.kind != "town":
            place = _part_meant(mention.part, place, answers)
        destination = found.get(place) or Destination(**dict(place), sides=mention.sides)
        if destination.sides != mention.sides:
            destination = destination.but(sides=())
        if stop.towns:
            destination = destination.but(towns=stop.towns)
        if stop.length:
            # Days in one town are as many nights there, except that the trip's last day has no night.
            nights = stop.length.days - (stop.length.in_nights or stop is sketch.stops[-1])
            destination = destination.but(nights=(destination.nights or 0) + nights or None)
        if stop.when:
            first, last = days_meant(stop.when, today, answers, [other.when for other in sketch.stops if other.when])
            destination = destination.but(first_day=first, last_day=last or first)
        found[place] = destination
    return tuple(found.values())


def sketch_field(typed: str, today: date) -> Sketch:
    """A field or an answer that holds only places."""
    words = Words(typed)
    sketch = sketch_route(words, read_timing(words, today) if re.search(r"\d", typed) else Timing(), is_a_field=True)
    if not sketch.stops:
        raise unknown_place(typed)
    return sketch


def is_respelt(sketch: Sketch) -> bool:
    return any(stop.mention.spelling == "mistyped" for stop in sketch.stops)


def read_place(typed: str, today: date, answers: Answers, destinations: Sequence[Location] = ()) -> Location:
    first, *others = sketch_field(typed, today).stops
    if others and all(stop.mention.matches for stop in (first, *others)):
        raise Refusal(f"{quoted(typed)} names more than one place, and a journey starts from one.")
    return origin_of(others[0].mention if others and first.mention.matches else first.mention, destinations, answers)
