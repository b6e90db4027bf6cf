"""The fixed stops of one journey: being at the terminal, the journey itself, and getting out at the other end."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from planner.schedule.route.clock import after, instant, local, minutes_between, rounded_up, step_after, step_before
from planner.schedule.route.way import boarding_minutes, checks_passports, leaving_minutes
from planner.trip.guide import Transfer
from planner.trip.journey import Hop, Journey, Stay, Terminal
from planner.trip.location import Point
from planner.trip.plan import Stop, StopKind
from planner.trip.source import ESTIMATE
from planner.trip.text import duration, slug
from planner.trip.units import HOUR

VERBS = {"flight": "Flight", "train": "Train", "bus": "Coach", "car": "Drive", "ferry": "Ferry"}
UNKNOWN_LEAVES = time(9)
UNKNOWN_ARRIVES = time(12)  # at the earliest
UNKNOWN_ROAD_KMH, UNKNOWN_AIR_KMH = 45, 700
UNKNOWN_ROAD_MINUTES, UNKNOWN_AIR_MINUTES = HOUR, 6 * HOUR  # on top of the time on the move
TIRING_MINUTES = 7 * HOUR
DEAD_OF_NIGHT = time(3)


@dataclass(frozen=True)
class Passage:
    id: str
    journey: Stop
    boarding: Stop | None = None
    alighting: Stop | None = None
    transfer_before: Transfer | None = None
    transfer_after: Transfer | None = None
    by_air: bool = False

    @property
    def first(self) -> Stop:
        return self.boarding or self.journey

    @property
    def last(self) -> Stop:
        return self.alighting or self.journey

    @property
    def tiring(self) -> bool:
        start, end = self.journey.start, self.journey.end
        night = instant(start.date() + timedelta(days=start.time() > DEAD_OF_NIGHT), DEAD_OF_NIGHT, self.journey.zone)
        return night <= self.last.end or (self.by_air and minutes_between(start, end) >= TIRING_MINUTES)


def fixed_stop(id: str, kind: StopKind, name: str, start: datetime, minutes: int, zone: str, at: Point) -> Stop:
    return Stop(
        id=id,
        kind=kind,
        name=name,
        start=local(start, zone),
        end=local(after(start, minutes), zone),
        zone=zone,
        lat=at.lat,
        lon=at.lon,
        source=ESTIMATE,
        fixed=True,
    )


def passage_for(hop: Hop, id: str, delay: int = 0) -> Passage:
    """For the hop's first option, leaving `delay` minutes after its slot."""
    journey = hop.options[0]
    depart, arrive = after(journey.depart, delay), after(journey.arrive, delay)
    stop = _journey_stop(journey, hop, id, depart, arrive)
    if journey.mode == "car":
        return Passage(id, stop)
    origin, destination = journey.origin, journey.destination
    be_there = step_before(after(depart, -boarding_minutes(journey.mode, hop.origin, hop.destination)))
    out_by = step_after(after(arrive, leaving_minutes(journey.mode, hop.origin, hop.destination)))
    boarding = _terminal_stop(f"{id}/boarding", "Be at", origin, be_there, depart)
    alighting = _terminal_stop(f"{id}/alighting", "Arrive at", destination, arrive, out_by)
    by_air = journey.mode == "flight"
    if by_air:
        boarding = boarding.but(why="Time for bags and security.")
        passports = checks_passports(hop.origin, hop.destination)
        alighting = alighting.but(why="Time for passport control and bags." if passports else "Time for bags.")
    return Passage(id, stop, boarding, alighting, journey.transfer_before, journey.transfer_after, by_air)


def unknown_passage(a: Stay, b: Stay, id: str, delay: int = 0) -> Passage:
    """Generous time for a journey that nothing is known about."""
    km = a.town.km_to(b.town)
    minutes = min(
        UNKNOWN_ROAD_MINUTES + km / UNKNOWN_ROAD_KMH * HOUR, UNKNOWN_AIR_MINUTES + km / UNKNOWN_AIR_KMH * HOUR
    )
    start = after(instant(a.last_day, UNKNOWN_LEAVES, a.town.zone), delay)
    end = max(after(start, rounded_up(minutes)), instant(b.first_day, UNKNOWN_ARRIVES, b.town.zone))
    stop = Stop(
        id=f"{id}/journey",
        kind="journey",
        name=f"Travel {a.town.name} → {b.town.name} (not estimated)",
        start=local(start, a.town.zone),
        end=local(end, b.town.zone),
        zone=a.town.zone,
        end_zone=b.town.zone,
        source=ESTIMATE,
        why="Waybook has no way, time or fare for this journey, so it leaves generous room.",
        fixed=True,
    )
    return Passage(id, stop)


def day_by_day(journey: Stop, first: date, last: date) -> list[Stop]:
    """A journey, cut so that each date from `first` to `last` that it wholly swallows still shows it."""
    pieces = [journey]
    day = journey.start.date() + timedelta(days=1)
    while day < journey.end.date():
        midnight = local(instant(day, time(), journey.zone), journey.zone)
        margin = min(minutes_between(pieces[-1].start, midnight), minutes_between(midnight, journey.end))
        if first <= day <= last:
            cut = midnight if margin >= 10 else local(after(midnight, 10), journey.zone)
            onward = pieces[-1].but(id=f"{journey.id}/{len(pieces)}", name=f"{journey.name}, continued", start=cut)
            pieces[-1] = pieces[-1].but(end=cut, end_zone=journey.zone)
            pieces.append(onward.but(price=None))
        day += timedelta(days=1)
    return pieces


def hop_id(origin: str, destination: str) -> str:
    return f"{slug(origin)}/{slug(destination)}"


def _terminal_stop(id: str, words: str, terminal: Terminal, start: datetime, end: datetime) -> Stop:
    name = f"{words} {terminal.name} ({terminal.code})" if terminal.code else f"{words} {terminal.name}"
    return fixed_stop(id, "terminal", name, start, minutes_between(start, end), terminal.zone, terminal)


def _journey_stop(journey: Journey, hop: Hop, id: str, depart: datetime, arrive: datetime) -> Stop:
    ends = f"{journey.origin.code or hop.origin.name} → {journey.destination.code or hop.destination.name}"
    length = duration(minutes_between(depart, arrive))
    if journey.booking:
        why = ", ".join(filter(None, (f"Your booking: {journey.carrier}", journey.reference, length))) + "."
    elif journey.number:
        why = f"{journey.carrier} {journey.number}, {length}."
    else:
        stops = {None: "", 0: ", probably nonstop", 1: ", probably with a stop"}.get(journey.stops, ", with stops")
        why = f"About {length}{stops}. The times are assumed, not from a timetable. {journey.note}".strip()
    return Stop(
        id=f"{id}/journey",
        kind="journey",
        name=f"{VERBS[journey.mode]} {ends}",
        start=local(depart, journey.origin.zone),
        end=local(arrive, journey.destination.zone),
        zone=journey.origin.zone,
        end_zone=journey.destination.zone,
        source=journey.source,
        why=why,
        price=journey.fare.middle.rounded() if journey.fare else None,
        fixed=True,
        booking=journey.booking,
    )
