"""The towns of a trip in order, each with its dates.

The destinations are arranged first, a country or region standing as one. Then each of those is filled with towns.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache

from planner.atlas.gazetteer import within
from planner.guides.library import Library
from planner.schedule.route.order import Call, Step, Steps, Visit, best_tour
from planner.schedule.route.slots import nights_on_the_way
from planner.schedule.route.towns import Candidate, candidates_in, choose_towns, named_town
from planner.schedule.route.ways import Ways, same_town
from planner.trip.errors import Refusal
from planner.trip.journey import Stay
from planner.trip.location import Location
from planner.trip.request import MAX_CITIES, Destination, Request
from planner.trip.text import counted, listed

AREA_DAYS = {"country": 7, "region": 4, "island": 4, "town": 2}  # its claim on the nights, against a town's ideal days
UNKNOWN_WAY_HOURS = 48
UNWANTED_MODE_HOURS = 10
NAMED_ORDER_HOURS = 0.4  # for each step against the order in which the towns were named, to settle near ties
LONGEST_WAY_NIGHTS = 2
FAIR_SHARE = 0.6  # of its ideal nights, which a town keeps if any order around the fixed dates allows
ROUTE_FIELDS = ("destinations", "in_order", "origin", "start", "end", "travel_by", "not_by")
TASTE_FIELDS = ("interests", "dislikes", "pace")  # they choose the towns of a country or region


@dataclass(frozen=True)
class _Wish:
    """A town, or an area that its best town stands for."""

    name: str
    place: Candidate
    nights: int | None = None
    first_day: date | None = None
    last_day: date | None = None
    fewest_nights: int = 1
    area: Destination | None = None
    candidates: tuple[Candidate, ...] = ()
    named: tuple["_Wish", ...] = ()  # towns of the area that the traveller named too


@dataclass(frozen=True)
class _Span:
    """The dates to fill. They include the journeys from and to other stays, but not those from and to home."""

    first_day: date
    last_day: date
    before: Location | None = None
    after: Location | None = None

    @property
    def nights(self) -> int:
        return (self.last_day - self.first_day).days


def plan_stays(request: Request, library: Library) -> tuple[Stay, ...]:
    wishes = _wishes(request, library)
    _check_possible(wishes, request)
    arranger = _Arranger(request, Ways(request, library))
    outline = arranger.arrange(wishes, _Span(request.start, request.end), request.in_order)
    stays: list[Stay] = []
    for index, (wish, stay) in enumerate(outline):
        if wish.area is None:
            stays.append(stay)
            continue
        following = outline[index + 1][1] if index + 1 < len(outline) else None
        span = _Span(
            stays[-1].last_day if stays else stay.first_day,
            following.first_day if following else stay.last_day,
            stays[-1].town if stays else None,
            following.town if following else None,
        )
        stays += arranger.tour(wish, wish.area, stay.nights, span)
    return tuple(stays)


def calls_for_another_route(old: Request, new: Request) -> bool:
    """The party and the money sway fares a little, which is no reason to reorder towns or move nights."""
    areas = any(place.kind != "town" for place in new.destinations)
    return any(getattr(old, name) != getattr(new, name) for name in (*ROUTE_FIELDS, *(TASTE_FIELDS if areas else ())))


def _wishes(request: Request, library: Library) -> list[_Wish]:
    """A town named beside its own country or region becomes part of that tour, unless its place or dates are fixed."""
    towns = {place: town for place in request.destinations if (town := named_town(place, library))}
    joinable = [] if request.in_order else [place for place in towns if not (place.first_day or place.last_day)]
    wishes: list[tuple[Destination, _Wish]] = []
    joined: list[Destination] = []
    for place in request.destinations:
        if place in towns:
            wishes.append((place, _wish(place, towns[place])))
            continue
        inside = [town for town in joinable if town not in joined and within(towns[town].town, place)]
        joined += inside
        everywhere = candidates_in(place, request, library)
        others = [c for c in everywhere if not any(same_town(c.town, town.town) for town in towns.values())]
        wishes.append((place, _area_wish(place, others or everywhere, [_wish(t, towns[t]) for t in inside])))
    return [wish for place, wish in wishes if place not in joined]


def _wish(destination: Destination, place: Candidate) -> _Wish:
    first_day, last_day = destination.first_day, destination.last_day
    return _Wish(destination.name, place, destination.nights, first_day or last_day, last_day or first_day)


def _area_wish(area: Destination, candidates: Sequence[Candidate], named: Sequence[_Wish]) -> _Wish:
    best = candidates[0]
    days = AREA_DAYS[area.kind] if len(candidates) > 1 else best.ideal_days
    return replace(
        _wish(area, replace(best, ideal_days=days)),
        fewest_nights=max(area.towns or 1, sum(town.nights or 1 for town in named)),
        area=area,
        candidates=tuple(candidates),
        named=tuple(named),
    )


def _check_possible(wishes: Sequence[_Wish], request: Request) -> None:
    nights = (request.end - request.start).days
    towns = sum(max((wish.area.towns or 1) if wish.area else 1, len(wish.named)) for wish in wishes)
    if towns > MAX_CITIES:
        raise Refusal(f"A trip can have at most {MAX_CITIES} cities, and this one has {towns}.")
    if towns > nights + 1:
        raise Refusal(
            f"{towns} cities do not fit into {counted(nights + 1, 'day')}: each needs at least a day. "
            "Add days or leave some cities out."
        )
    for wish in wishes:
        if wish.first_day and wish.last_day and not request.start <= wish.first_day <= wish.last_day <= request.end:
            raise Refusal(f"The dates for {wish.name} are not within the trip, {request.start} to {request.end}.")
    asked = sum(wish.nights or 0 for wish in wishes)
    open_ended = [wish.name for wish in wishes if wish.nights is None]
    if asked > nights or asked + len(open_ended) > nights + 1:
        rest = f", which leaves too few for {listed(open_ended)}" if asked <= nights else ""
        raise Refusal(f"The nights asked for add up to {asked}, and the trip has {counted(nights, 'night')}{rest}.")


class _Arranger:
    def __init__(self, request: Request, ways: Ways) -> None:
        self._request, self._ways = request, ways

    def tour(self, wish: _Wish, area: Destination, nights: int, span: _Span) -> list[Stay]:
        """An area's towns. Those that Waybook chose give way when the journeys leave no room for them."""
        named = {town.place: town for town in wish.named}
        chosen = choose_towns(area, wish.candidates, nights, self._request, list(named))
        if len(chosen) == len(named) and named and all(town.nights is not None for town in wish.named):
            chosen += wish.candidates[:1] if sum(town.nights or 0 for town in wish.named) < nights else ()
        towns = [named.get(place) or _Wish(place.town.name, place) for place in chosen]
        while not area.towns and len(towns) > max(len(named), 1) and not self._attempt(towns, span, False):
            towns.pop()
        return [stay for _, stay in self.arrange(towns, span, in_order=False)]

    def arrange(self, wishes: Sequence[_Wish], span: _Span, in_order: bool) -> list[tuple[_Wish, Stay]]:
        if found := self._attempt(wishes, span, in_order):
            return found
        dated = [wish.name for wish in wishes if wish.first_day]
        asked = [wish.nights for wish in wishes if wish.nights is not None]
        if len(asked) == len(wishes) and sum(asked) < span.nights:
            cause = f"The nights asked for add up to {sum(asked)}, but the trip has {counted(span.nights, 'night')}."
        elif dated:
            cause = f"No order of the cities keeps the dates given for {listed(dated)} and leaves time for the rest."
        else:
            names = listed(wish.name for wish in wishes)
            cause = f"{counted(span.nights + 1, 'day')} cannot hold {names} and the journeys between them."
        raise Refusal(cause)

    def _attempt(self, wishes: Sequence[_Wish], span: _Span, in_order: bool) -> list[tuple[_Wish, Stay]]:
        @cache
        def step(here: int | None, there: int | None) -> Step | None:
            position, next_position = -1 if here is None else here, len(wishes) if there is None else there
            as_named = next_position == position + 1
            if in_order and not as_named:
                return None
            a = span.before if here is None else wishes[here].place.town
            b = span.after if there is None else wishes[there].place.town
            hours, nights = self._step(a, b, span.first_day) if len(wishes) > 1 or (a and b) else Step(0)
            return Step(hours + (0 if as_named else NAMED_ORDER_HOURS), nights)

        tour = next((calls for calls in _tours(wishes, span, step) if calls), [])
        return [(wishes[call.visit], _stay(wishes[call.visit], span.first_day, call)) for call in tour]

    def _step(self, a: Location | None, b: Location | None, day: date) -> Step:
        """None is home, and the nights spent getting from or to there lie outside the trip's dates."""
        request = self._request
        start, end = a or request.origin, b or request.origin
        if start is None or end is None or same_town(start, end):
            return Step(0)
        ways = self._ways.between(start, end)
        if not ways:
            return Step(UNKNOWN_WAY_HOURS)
        best = ways[0]
        unwanted = best.mode in request.not_by or (request.travel_by and best.mode not in request.travel_by)
        hours = self._ways.burden(best) + (UNWANTED_MODE_HOURS if unwanted else 0)
        return Step(hours, nights_on_the_way(best, day) if a and b else 0)


def _tours(wishes: Sequence[_Wish], span: _Span, step: Steps) -> Iterator[list[Call] | None]:
    """Tries the wishes on ever looser terms."""
    visits = _visits(wishes, span)
    if any(wish.first_day for wish in wishes):
        fair = [replace(v, fewest_nights=max(v.fewest_nights, int(v.ideal_nights * FAIR_SHARE))) for v in visits]
        yield best_tour(fair, span.nights, step)
    yield best_tour(visits, span.nights, step)

    # The trip's last day can be a town's only one.
    longer = None if span.after else best_tour(visits, span.nights + 1, step)
    if longer and wishes[longer[-1].visit].nights is None:
        yield [*longer[:-1], longer[-1]._replace(last_day=span.nights)]

    # A night on the way can be one of those asked for.
    shorter = [
        replace(visit, fewest_nights=max(wish.nights - LONGEST_WAY_NIGHTS, 1)) if wish.nights else visit
        for wish, visit in zip(wishes, visits, strict=True)
    ]
    if shorter != visits and (calls := best_tour(shorter, span.nights, step)):
        spent = {call.visit: call.last_day - call.first_day for call in calls}
        lost = sum(wish.nights - spent[index] for index, wish in enumerate(wishes) if wish.nights)
        if lost <= span.nights - sum(spent.values()):
            yield calls


def _visits(wishes: Sequence[_Wish], span: _Span) -> list[Visit]:
    free_nights = span.nights - sum(wish.nights or 0 for wish in wishes)
    free_days = sum(wish.place.ideal_days for wish in wishes if wish.nights is None)
    visits = []
    for wish in wishes:
        by, until = ((day - span.first_day).days if day else None for day in (wish.first_day, wish.last_day))
        if wish.nights is None:
            share = free_nights * wish.place.ideal_days / free_days
            visits.append(Visit(wish.fewest_nights, max(span.nights, wish.fewest_nights), share, by, until))
        else:
            visits.append(Visit(wish.nights, wish.nights, wish.nights, by, until))
    return visits


def _stay(wish: _Wish, start: date, call: Call) -> Stay:
    first_day, last_day = start + timedelta(call.first_day), start + timedelta(call.last_day)
    stay = Stay(town=wish.place.town, first_day=first_day, last_day=last_day, why=wish.place.why)
    if wish.nights and stay.nights < wish.nights:
        return stay.but(why=f"{counted(stay.nights, 'night')} of the {wish.nights} asked for: the rest go on the way.")
    return stay
