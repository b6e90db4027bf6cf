"""What is left out of the days, and why."""

from collections.abc import Iterable, Sequence

from planner.schedule.days.hours import hours_of, open_spells
from planner.schedule.days.outing import Outing
from planner.schedule.days.town import Town
from planner.schedule.days.visit import Visit, needs_daylight
from planner.trip.plan import Day, Idea
from planner.trip.text import counted, duration, listed, sentence_case

REMOVED = "You removed it."
MOST_DAYS_NAMED = 3


def idea_for(visit: Visit, town: Town, why_not: str, removed: bool = False) -> Idea:
    assert visit.place
    wished = visit.must_see or visit.pinned or visit.placed
    return Idea(place=visit.place, stay=town.index, why_not=why_not, wished=wished, removed=removed, note=visit.note)


def merged(ideas: Iterable[Idea], days: Sequence[Day]) -> tuple[Idea, ...]:
    """The first idea for each place that is not in the days."""
    seen = {stop.place.id for day in days for stop in day.stops if stop.place and not stop.fixed}
    kept = []
    for idea in ideas:
        if idea.place.id not in seen:
            seen.add(idea.place.id)
            kept.append(idea)
    return tuple(sorted(kept, key=lambda idea: idea.stay))


def why_left_out(visit: Visit, town: Town, outings: Sequence[Outing], dollars_left: float) -> str:
    pick = town.picks.get(visit.id)
    if pick and pick.unwanted and not visit.held:
        return pick.unwanted
    if not outings:
        return f"The journeys leave no free time in {town.location.name}."
    if not any(outing.timing(visit).starts for outing in outings):
        return _why_impossible(visit, outings)
    if visit.ticket and visit.ticket > dollars_left:
        return "Its tickets would take the trip over budget."
    if visit.day_trip:
        fares = 2 * town.dollars(town.fare(visit.day_trip))
        if fares + visit.ticket > dollars_left:
            return f"The fares to {visit.day_trip} would take the trip over budget."
        each_way = duration(town.day_trips[visit.day_trip].minutes)
        return f"It is part of a day trip to {visit.day_trip}, {each_way} each way, and there was no time for it."
    return f"There was no room for it in {counted(len(outings), 'day')} at a {town.request.pace} pace."


def _why_impossible(visit: Visit, outings: Sequence[Outing]) -> str:
    place, town = visit.place, outings[0].town
    assert place
    hours, assumed = hours_of(place)
    closed = [o for o in outings if not open_spells(hours, o.date, place.point, town.location, bool(o.holiday))]
    is_closed = "Probably closed" if assumed else "Closed"
    named_days = listed(f"{outing.date:%A}" + (f" ({outing.holiday})" if outing.holiday else "") for outing in closed)
    if len(closed) == len(outings):
        if len(closed) > MOST_DAYS_NAMED:
            return f"{is_closed} on all your days in {town.location.name} ({hours})."
        return f"{is_closed} on {named_days}, your only {'day' if len(closed) == 1 else 'days'} there."
    if needs_daylight(place) and not any(outing.light for outing in outings):
        return "It is outdoors, and there is no daylight on your dates."
    limits = f"{'its hours and daylight' if needs_daylight(place) else 'its hours'} ({hours})"
    no_time = f"your free time leaves no {duration(visit.minutes)} for it within {limits}, with the way there and back."
    if 0 < len(closed) <= MOST_DAYS_NAMED:
        return f"{is_closed} on {named_days}, and otherwise {no_time}"
    return sentence_case(no_time)
