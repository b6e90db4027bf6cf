"""The frame of a trip: a day for each date, holding the stops of arriving and leaving, and the time they leave free."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from planner.schedule.legs import leg_between
from planner.schedule.route.clock import after, instant, local, minutes_between, rounded_up, step_after, step_before
from planner.schedule.route.passages import Passage, day_by_day, fixed_stop, hop_id, passage_for, unknown_passage
from planner.schedule.route.transfers import transfer_leg
from planner.schedule.route.way import ACROSS_TOWN_MINUTES
from planner.trip.errors import Refusal
from planner.trip.guide import Transfer, Transit
from planner.trip.journey import Hop, Stay
from planner.trip.location import Point
from planner.trip.place import Place
from planner.trip.plan import Day, FreeTime, Leg, Stop, StopKind
from planner.trip.request import Request, dates_between
from planner.trip.text import slug
from planner.trip.units import HOUR, LAST_MINUTE

DESK_MINUTES = 15  # checking out, or leaving or collecting bags
CHECK_IN_MINUTES = 30
ROOMS_READY = time(14)
ROOMS_VACATED = time(12)
DAY_STARTS = time(9)
DAY_ENDS = time(21)  # the useful part of it
SHORTEST_VISIT_MINUTES = 120  # between reaching a town and leaving it
ACROSS_TOWN_KM = 1.5
HOME_TRANSIT = Transit()


@dataclass
class _Base:
    """A stay as it is laid out: the stops that open and close it, and the free time between them."""

    id: str
    stay: Stay
    bed: Place | None  # None when no night is spent there
    door: Point
    transit: Transit
    opening: list[Stop] = field(default_factory=list)
    closing: list[Stop] = field(default_factory=list)
    landed: datetime | None = None  # when the traveller is out of the terminal
    free_from: datetime | None = None
    free_until: datetime | None = None

    @property
    def zone(self) -> str:
        return self.stay.town.zone

    def stop(self, role: str, kind: StopKind, name: str, start: datetime, minutes: int) -> Stop:
        stop = fixed_stop(f"{self.id}/{role}", kind, name, start, minutes, self.zone, self.door)
        return stop.but(place=self.bed)

    def at_bed(self, words: str) -> str:
        assert self.bed is not None
        named = self.bed.kind in ("hotel", "hostel")
        return f"{words} at {self.bed.name}" if named else f"{words} at your hotel in {self.bed.name}"


def frame_days(
    request: Request, stays: Sequence[Stay], hops: Sequence[Hop], beds: Sequence[Place], transits: Sequence[Transit]
) -> tuple[Day, ...]:
    ids = _numbered(slug(stay.town.name) for stay in stays)
    bases = [_base(*each) for each in zip(ids, stays, beds, transits, strict=True)]
    frame = _Frame(request)
    out, home = (next((hop for hop in hops if hop.role == role and hop.options), None) for role in ("out", "home"))
    between = [hop for hop in hops if hop.role == "between"]
    frame.start(bases[0], out)
    for index, (a, b) in enumerate(pairwise(bases)):
        frame.move(a, b, between[index] if index < len(between) and between[index].options else None)
    frame.finish(bases[-1], home)
    return frame.days(bases)


class _Frame:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._from_home: list[Stop] = []
        self._tired: set[date] = set()

    def start(self, base: _Base, out: Hop | None) -> None:
        if out:
            passage = passage_for(out, "out")
            leg = self._leg(passage.boarding, passage.transfer_before, out.origin, HOME_TRANSIT)
            self._from_home = _stops(passage, leg, self._request)
            self._arrive(base, passage)
        elif base.bed:
            base.free_from = self._morning(base.stay.first_day, base.zone)
            start = after(base.free_from, -DESK_MINUTES)
            base.opening = [base.stop("check-in", "check-in", base.at_bed("Leave bags"), start, DESK_MINUTES)]

    def move(self, a: _Base, b: _Base, hop: Hop | None) -> None:
        self._arrive(b, self._leave(a, hop, hop_id(a.id, b.id), b.stay))

    def finish(self, base: _Base, home: Hop | None) -> None:
        if home:
            passage = self._leave(base, home, "home", base.stay)
            town = home.destination
            if leg := self._leg(passage.alighting, passage.transfer_after, town, HOME_TRANSIT):
                back = step_after(after(passage.last.end, leg.minutes))
                stop = fixed_stop("home/return", "return", f"Home in {town.name}", back, 0, town.zone, town)
                base.closing.append(stop.but(leg=leg))
        elif base.bed:
            self._check_out_early(base, base.stay.last_day)

    def _arrive(self, base: _Base, passage: Passage) -> None:
        leg = self._leg(passage.alighting, passage.transfer_after, base.door, base.transit)
        there = local(step_after(after(passage.last.end, leg.minutes if leg else 0)), base.zone)
        base.landed = passage.last.end
        if base.bed is None:
            stop = base.stop("arrival", "terminal", f"Arrive in the centre of {base.stay.town.name}", there, 0)
            base.opening = [stop.but(leg=leg)] if passage.transfer_after else []
            base.free_from = there
        else:
            early = there.date() <= base.stay.first_day and there.time() < ROOMS_READY
            words, minutes = ("Leave bags", DESK_MINUTES) if early else ("Check in", CHECK_IN_MINUTES)
            base.opening = [base.stop("check-in", "check-in", base.at_bed(words), there, minutes).but(leg=leg)]
            base.free_from = after(there, minutes)
        if passage.tiring:
            self._tired.add(there.date())
            if there.time() >= DAY_ENDS or (passage.by_air and there.time() >= ROOMS_READY):
                self._tired.add(there.date() + timedelta(days=1))

    def _leave(self, base: _Base, hop: Hop | None, id: str, following: Stay) -> Passage:
        def passage_after(delay: int) -> Passage:
            return passage_for(hop, id, delay) if hop else unknown_passage(base.stay, following, id, delay)

        passage = passage_after(0)
        leg = self._leg(passage.boarding, passage.transfer_before, base.door, base.transit)
        desk = DESK_MINUTES if base.bed else 0
        leaves = step_before(after(passage.first.start, -desk - (leg.minutes if leg else 0)))
        spare = minutes_between(base.free_from, leaves) if base.free_from else SHORTEST_VISIT_MINUTES
        timetabled = passage.journey.booking or (hop and hop.options[0].number)
        if spare < SHORTEST_VISIT_MINUTES and not timetabled:
            # An assumed slot gives way to whatever brought the traveller here.
            delay = rounded_up(SHORTEST_VISIT_MINUTES - spare)
            passage, leaves = passage_after(delay), after(leaves, delay)
        elif spare < 0:
            passage = self._straight_on(base, passage)
        base.free_until = leaves
        if base.bed:
            self._check_out(base, local(leaves, base.zone))
        base.closing += _stops(passage, leg, self._request)
        return passage

    def _straight_on(self, base: _Base, booked: Passage) -> Passage:
        """A booked journey that leaves too soon after the arrival for the traveller to reach the town."""
        base.opening, base.bed = [], None
        if base.landed is None or minutes_between(base.landed, booked.first.start) >= 0:
            return booked
        if booked.boarding is None or minutes_between(base.landed, booked.journey.start) < 0:
            town = base.stay.town.name
            raise Refusal(f"Your booked journey leaves {town} before you get there. Add the one that brings you first.")
        return replace(booked, boarding=booked.boarding.but(start=local(base.landed, booked.boarding.zone)))

    def _check_out(self, base: _Base, leaves: datetime) -> None:
        day = min(base.stay.last_day, leaves.date())
        late = leaves > instant(day, ROOMS_VACATED, base.zone)
        if late and self._check_out_early(base, day, before=leaves):
            base.closing.append(base.stop("bags", "check-out", base.at_bed("Collect bags"), leaves, DESK_MINUTES))
        else:
            base.closing.append(base.stop("check-out", "check-out", base.at_bed("Check out"), leaves, DESK_MINUTES))

    def _check_out_early(self, base: _Base, day: date, before: datetime | None = None) -> bool:
        """Checks out first thing, leaving the bags. False when the traveller is not there in time to do so."""
        end = self._morning(day, base.zone)
        start = after(end, -DESK_MINUTES)
        if (base.free_from and start < base.free_from) or (before and before < end):
            return False
        name = base.at_bed("Check out and leave bags")
        base.closing.append(base.stop("check-out", "check-out", name, start, DESK_MINUTES))
        return True

    def _morning(self, day: date, zone: str) -> datetime:
        """When the desk is done with, so that nothing falls before the traveller's earliest start."""
        earliest = self._request.earliest_start
        if earliest is None:
            return instant(day, DAY_STARTS, zone)
        return step_after(after(instant(day, min(earliest, ROOMS_VACATED), zone), DESK_MINUTES))

    def _leg(self, terminal: Stop | None, transfer: Transfer | None, door: Point, transit: Transit) -> Leg | None:
        if terminal is None or terminal.point is None:
            return None
        if transfer:
            return transfer_leg(transfer, terminal.point, door, self._request)
        # The station's place is not known, so the way to it is never taken to be short.
        leg = leg_between(door, terminal.point, transit, self._request)
        return leg.but(minutes=max(leg.minutes, ACROSS_TOWN_MINUTES), km=max(leg.km, ACROSS_TOWN_KM))

    def days(self, bases: Sequence[_Base]) -> tuple[Day, ...]:
        request = self._request
        stops: defaultdict[date, list[Stop]] = defaultdict(list)
        present: list[tuple[date, date]] = []  # the dates that each stay may have free time on
        # Eastward over the date line the calendar runs backwards, but the stops keep their order.
        day = min([request.start, *(stop.start.date() for stop in self._from_home)])
        for stop in self._from_home:
            day = max(day, min(stop.start.date(), self._from_home[-1].end.date()))
            stops[day].append(stop)
        for base in bases:
            first = day
            for stop in (*base.opening, *base.closing):
                day = max(day, stop.start.date())
                stops[day].append(stop)
            present.append((first, day if base.free_until else max(day, request.end)))
        last = max([day, request.end, *(stop.end.date() for stop in bases[-1].closing)])
        return tuple(
            self._day(date_, stops[date_], bases, present)
            for date_ in dates_between(min([request.start, *stops]), last)
        )

    def _day(self, day: date, stops: list[Stop], bases: Sequence[_Base], present: list[tuple[date, date]]) -> Day:
        windows = {
            index: free
            for index, (base, (first, last)) in enumerate(zip(bases, present, strict=True))
            if first <= day <= last and self._request.start <= day <= self._request.end and (free := _free(base, day))
        }
        stay = max(windows, key=lambda index: (_useful_minutes(windows[index]), index), default=None)
        free = None if stay is None else windows[stay]
        return Day(date=day, stay=stay, free=free, tired=day in self._tired, stops=tuple(stops))


def _stops(passage: Passage, leg: Leg | None, request: Request) -> list[Stop]:
    boarding = [passage.boarding.but(leg=leg)] if passage.boarding else []
    alighting = [passage.alighting] if passage.alighting else []
    return [*boarding, *day_by_day(passage.journey, request.start, request.end), *alighting]


def _free(base: _Base, day: date) -> FreeTime | None:
    start, end = instant(day, time(), base.zone), instant(day, LAST_MINUTE, base.zone)
    if base.free_from:
        start = max(start, base.free_from)
    if base.free_until:
        end = min(end, base.free_until)
    for stop in base.closing[:1]:
        checks_out_first = stop.kind == "check-out" and (base.free_until is None or stop.start < base.free_until)
        if checks_out_first and stop.start.date() == day:
            start = max(start, stop.end)
    if minutes_between(start, end) <= 0:
        return None
    return FreeTime(start=local(start, base.zone), end=local(end, base.zone), start_at=base.door, end_at=base.door)


def _useful_minutes(free: FreeTime) -> int:
    start, end = max(free.start.time(), DAY_STARTS), min(free.end.time(), DAY_ENDS)
    return max((end.hour - start.hour) * HOUR + end.minute - start.minute, 0)


def _base(id: str, stay: Stay, bed: Place, transit: Transit) -> _Base:
    centre = Point(lat=stay.town.lat, lon=stay.town.lon)
    if not stay.nights:
        return _Base(id, stay, None, centre, transit)
    return _Base(id, stay, bed, bed.point or centre, transit)


def _numbered(names: Iterable[str]) -> list[str]:
    """A name that comes again gets a number."""
    seen: Counter[str] = Counter()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append(name if seen[name] == 1 else f"{name}-{seen[name]}")
    return numbered
