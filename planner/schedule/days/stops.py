"""Writes a timetable out as a day's stops, with the legs, journeys and downtime between them."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from itertools import count

from planner.schedule.days.agenda import Agenda
from planner.schedule.days.hours import hours_of
from planner.schedule.days.meals import why_here
from planner.schedule.days.outing import MEAL_STARTS, Outing
from planner.schedule.days.timetable import REST, Slot, eased, least_bad
from planner.schedule.days.visit import Order, Spot, Visit, whereabouts
from planner.schedule.route.clock import rounded_up
from planner.trip.place import Meal, Place
from planner.trip.plan import Day, Leg, Stop, StopKind
from planner.trip.source import ESTIMATE, TRAVELLER
from planner.trip.text import listed
from planner.trip.units import HOUR

REST_AT_BED = 50  # minutes there that make going back worthwhile
LONGEST_DETOUR_TO_BED = 35
FREE_MORNING = 135  # minutes before the first stop that are worth showing as free
HALF_A_DAY = 200  # minutes
LATE_MORNING, TEATIME = 11 * HOUR, 17 * HOUR
BREAK_MINUTES = 45  # a meal in the middle of a long visit
ROOMS_READY = 14 * HOUR


def write_day(agenda: Agenda) -> Day:
    outing = agenda.outing
    frame = outing.frame
    assert frame.free
    slots = eased(outing, least_bad(outing, agenda.order, agenda.meals).slots)
    writer = _Writer(outing, {slot.visit.id for slot in slots})
    for slot in slots:
        writer.visit(slot)
    writer.go_home()
    before = [stop for stop in frame.stops if stop.start < frame.free.end]
    after = [stop for stop in frame.stops if stop.start >= frame.free.end]
    return frame.but(stops=(*before, *writer.stops, *after), title=_title(outing, agenda.order), holiday=outing.holiday)


def with_downtime(days: Sequence[Day]) -> list[Day]:
    """Days may be so full that none has a gap. Then the one that ends first gets a quiet end at the bed."""
    rested = any(stop.kind == "rest" for day in days for stop in day.stops)
    plain = [day for day in days if day.stops and day.stops[-1].kind == "return" and not day.stops[-1].fixed]
    if rested or len(plain) < 2:
        return list(days)
    day = min(plain, key=lambda day: day.stops[-1].start.time())
    home = day.stops[-1]
    end = home.start + timedelta(minutes=REST)
    rest = home.but(id=f"{day.date}/rest", kind="rest", name="A quiet evening", end=end, why="Time to unwind.", note="")
    stops = (*day.stops[:-1], rest, home.but(start=end, end=end, leg=None))
    return [day.but(stops=stops) if other is day else other for other in days]


class _Writer:
    def __init__(self, outing: Outing, taken: set[str]) -> None:
        self.outing, self.town, self.taken = outing, outing.town, taken
        self.here, self.now = outing.start_spot, outing.start
        self.stops: list[Stop] = []

    def visit(self, slot: Slot) -> None:
        leg = self._make_way(slot.spot, slot.start, slot.travel)
        stop = self._stop_for(slot).but(leg=leg)
        self.stops += self._with_breaks(stop, slot)
        self.here, self.now = slot.spot, max(slot.end, self.now if len(self.stops) > 1 else 0)

    def go_home(self) -> None:
        outing, home = self.outing, self.outing.end_spot
        travel = self.town.travel(self.here, home)
        if outing.leaving:  # stay out until it is time to go
            arrival = max(min(outing.free_until, outing.bedtime), self.now + travel)
            arrival = arrival if arrival - travel - self.now >= REST else self.now + travel
        else:
            arrival = self.now + travel
        if self.stops or arrival - self.now >= REST:
            leg = self._make_way(home, arrival, travel)
            why = "Time to set off." if outing.leaving else "The end of the day."
            self.stops.append(self._stop("return", f"Back {self._at(home)}", arrival, arrival, home, why).but(leg=leg))

    def _make_way(self, to: Spot, by: int, travel: int) -> Leg | None:
        """Fills the time until `by` with travel and any downtime, and returns the last leg."""
        town, bed = self.town, self.town.bed
        if self.here.day_trip != to.day_trip:
            self._journey(to, by)
            travel = town.travel(self.here, to)
        spare = by - travel - self.now
        there, onward = town.travel(self.here, bed), town.travel(bed, to)
        if not self.stops:
            if spare >= FREE_MORNING or (spare >= REST and to is self.here and self.outing.leaving):
                self._free_time(by - travel)
        elif self._can_rest_at_bed(by - onward - self.now - there, there + onward - travel):
            why = "Time to put your feet up."
            rest = self._stop("rest", f"Rest {self._at(bed)}", self.now + there, by - onward, bed, why)
            self.stops.append(rest.but(leg=town.leg(self.here, bed)))
            self.here = bed
        elif spare >= REST:
            self._free_time(by - travel)
        return town.leg(self.here, to)

    def _can_rest_at_bed(self, minutes: int, detour: int) -> bool:
        outing = self.outing
        checked_out = any(stop.kind == "check-out" for stop in outing.frame.stops) and not outing.arriving
        has_room = outing.end_spot is self.town.bed and not checked_out and not outing.leaving
        rested = any(stop.kind == "rest" and stop.point == self.town.bed.point for stop in self.stops[1:])
        worthwhile = REST_AT_BED <= minutes <= HALF_A_DAY and detour <= min(LONGEST_DETOUR_TO_BED, minutes // 2)
        return has_room and worthwhile and self.now >= ROOMS_READY and not (rested or self.here.day_trip)

    def _free_time(self, until: int) -> None:
        if until - self.now > HALF_A_DAY:
            name = (
                "Free morning"
                if self.now < LATE_MORNING
                else "Free afternoon"
                if self.now < TEATIME
                else "Free evening"
            )
        else:
            name = "Free time" if self.here is self.town.bed else f"Free time {whereabouts(self.here.name, 'around')}"
        why = "Nothing planned: wander, sit in a café or add something from the ideas."
        self.stops.append(self._stop("rest", name, self.now, until, self.here, why))

    def _journey(self, to: Spot, by: int) -> None:
        """Out just in time for the first sight, and back as soon as the last is over."""
        town, minutes = self.town, self.town.travel(self.here, to)
        names = [name for name in (self.here.day_trip, to.day_trip) if name]
        trip = town.day_trips[names[-1]]
        start = by - minutes if to.day_trip else self.now
        if self.stops and start - self.now >= REST:
            self._free_time(start)
        name = f"{trip.mode.title()} to {to.day_trip or town.location.name}"
        why = f"A day trip to {trip.name}. The time is an estimate, door to door."
        stop = self._stop("journey", name, start, start + minutes, Spot(name, None), why)
        fares = [town.fare(name) for name in names]
        self.stops.append(stop.but(price=fares[0].but(amount=sum(fare.amount for fare in fares)), source=ESTIMATE))
        self.here, self.now = to, start + minutes

    def _stop_for(self, slot: Slot) -> Stop:
        visit, place, town = slot.visit, slot.visit.place, self.town
        stop = self._stop(visit.kind, visit.name, slot.start, slot.end, slot.spot, visit.why, visit.meal, visit.id)
        if place:
            hours, assumed = hours_of(place)
            shown = not assumed or (place.point is not None and visit.booking is None)
            stop = stop.but(place=place, hours=hours if shown else None, hours_assumed=assumed and shown)
        if visit.kind == "meal":
            stop = stop.but(price=town.bill(visit.meal, place), why=visit.why or self._why_here(place, visit.meal))
            if visit.meal and not (place or visit.booking):
                stop = stop.but(name=f"{visit.meal.title()} {whereabouts(slot.spot.name, 'near')}")
        elif place:
            stop = stop.but(price=town.ticket(place), why=f"{visit.why} {self._why_now(slot)}".strip())
        if visit.booking:
            stop = stop.but(booking=visit.booking.id, price=visit.booking.price or stop.price, why=visit.why)
        return stop.but(
            source=TRAVELLER if visit.booking else place.source if place else ESTIMATE if stop.price else None,
            pinned=visit.pinned or visit.booking is not None,
            placed=visit.placed,
            own_length=visit.own_length,
            overruled=visit.overruled,
            note=visit.note,
        )

    def _with_breaks(self, stop: Stop, slot: Slot) -> list[Stop]:
        """A visit that runs across a mealtime becomes two stops, with the meal between them."""
        outing, stops, start = self.outing, [stop], slot.start
        for meal in outing.breaks(slot.visit):
            first, last = MEAL_STARTS[meal]
            at = min(max(rounded_up(self.town.meal_time(meal)), start + 30, first), slot.end - BREAK_MINUTES - 15, last)
            if at < start + 15 or meal in outing.frame.skipped_meals:
                continue
            name, why = f"{meal.title()} at {stop.name}", "A break in a long visit: eat there, or bring something."
            table = self._stop("meal", name, at, at + BREAK_MINUTES, slot.spot, why, meal)
            start = at + BREAK_MINUTES
            rest_of_it = stop.but(id=f"{stop.id}/after-{meal}", name=f"{stop.name}, after {meal}", part_of=stop.id)
            stops[-1:] = [
                stops[-1].but(end=table.start),
                table.but(part_of=stop.id, price=self.town.bill(meal, None), source=ESTIMATE),
                rest_of_it.but(start=table.end, leg=None, price=None, note="", booking=""),
            ]
        return stops

    def _why_here(self, place: Place | None, meal: Meal | None) -> str:
        return why_here(self.town, place, 2 * self.outing.date.toordinal() + (meal == "dinner"))

    def _why_now(self, slot: Slot) -> str:
        visit, place = slot.visit, slot.visit.place
        assert place
        first, last = self.outing.timing(visit).ideal
        timely = {"sunset": "Timed for sunset.", "morning": "Best in the morning.", "evening": "Best in the evening."}
        sun_sets = visit.best_time != "sunset" or first > 0
        reasons = [
            timely.get(visit.best_time, "") if first <= slot.start <= last and sun_sets else "",
            "Indoors, as rain is likely." if self.outing.wet and place.setting == "indoor" else "",
            "Book ahead." if place.book_ahead else "",
        ]
        return " ".join(filter(None, reasons))

    def _at(self, spot: Spot) -> str:
        at_hotel = spot is self.town.bed and self.town.stay.bed.kind in ("hotel", "hostel")
        return whereabouts(spot.name, "at" if at_hotel else "in")

    def _stop(
        self,
        kind: StopKind,
        name: str,
        start: int,
        end: int,
        spot: Spot,
        why: str,
        meal: Meal | None = None,
        id: str = "",
    ) -> Stop:
        if not id:
            stem = f"{self.outing.date}/{meal or kind}"
            id = next(id for n in count(1) if (id := stem if n == 1 else f"{stem}-{n}") not in self.taken)
            self.taken.add(id)
        return Stop(
            id=id,
            kind=kind,
            name=name,
            start=self.outing.moment(start),
            end=self.outing.moment(end),
            zone=self.town.location.zone,
            lat=spot.point.lat if spot.point else None,
            lon=spot.point.lon if spot.point else None,
            meal=meal,
            why=why,
        )


def _title(outing: Outing, order: Order) -> str:
    sights: list[Visit] = [visit for visit in order if visit.load]
    if trips := dict.fromkeys(visit.day_trip for visit in sights if visit.day_trip):
        return f"Day trip to {listed(trips)}"
    loads: Counter[str] = Counter()
    for visit in sights:
        loads[(visit.place.area if visit.place else "") or visit.name] += visit.load
    if main := [name for name, _ in loads.most_common(2)]:
        in_turn = [name for name in loads if name in main]
        return ", then ".join(in_turn) if any(" and " in name for name in main) else listed(in_turn)
    town = outing.town.location.name
    return (
        f"Leaving {town}" if outing.leaving else f"Arriving in {town}" if outing.arriving else f"A free day in {town}"
    )
