"""Flights, and the trains, buses and ferries that may serve better."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from planner.agents.cards import facts, transfer_text
from planner.agents.desk import Desk
from planner.agents.live_flights import with_live_flights
from planner.agents.specialist import Advisor, Found, Option, Specialist, Task, Tool
from planner.schedule.route.clock import minutes_between
from planner.schedule.route.hops import plan_hops
from planner.trip.change import ChooseJourney
from planner.trip.journey import Hop, Journey, Terminal
from planner.trip.parts import Flights
from planner.trip.section import Card, Section
from planner.trip.text import counted, duration, joined
from planner.trip.trip import Trip

TITLE = "Flights and journeys"
COMPARED_ON_A_HOP = 5


async def find(task: Task, desk: Desk) -> Found[Flights]:
    desk.tell("Comparing ways to travel")
    hops = await desk.kit.in_turn(partial(plan_hops, task.request, task.stays, desk.kit.library))
    hops = await with_live_flights(hops, desk)
    for hop in hops:
        if not hop.options:
            desk.fall_back(f"No way from {hop.origin.name} to {hop.destination.name} is known. {hop.note}".strip())
    first = next((hop.options[0] for hop in hops if hop.options), None)
    summary = f"{_route(first)}, {counted(len(hops), 'journey')} in all" if first else "No journey to plan"
    return Found(Flights(hops=hops), summary, tuple(hop.options[0].source for hop in hops if hop.options))


def tools(flights: Flights, task: Task, desk: Desk) -> list[Tool]:
    async def search(stay: int, words: str) -> list[Option]:
        hops = [hop for hop in flights.hops if task.towns[stay] in (hop.origin, hop.destination)]
        return [Option(_brief_card(hop, way), stay, way.id) for hop in hops for way in hop.options[:COMPARED_ON_A_HOP]]

    return [Tool("list_journeys", "List the ways to and from a town.", search)] if flights.hops else []


def put_first(flights: Flights, picks: Sequence[Option], task: Task) -> Flights:
    """An estimate never goes ahead of a real flight. The traveller's choices and the budget still come first."""
    picked = {pick.item for pick in picks}

    def reordered(hop: Hop) -> Hop:
        usable = [way for way in hop.options if way.mode not in task.request.not_by]
        best = [way for way in usable if way.id in picked and (way.number or not hop.options[0].number)][:1]
        return hop.but(options=(*best, *(way for way in hop.options if way not in best)))

    return Flights(hops=tuple(map(reordered, flights.hops)))


def _brief_card(hop: Hop, journey: Journey) -> Card:
    return Card(
        title=f"{journey.carrier} {journey.number}" if journey.number else _route(journey),
        subtitle=f"{hop.origin.name} to {hop.destination.name}",
        facts=facts(
            ("Leaves", f"{journey.depart:%d %b %H:%M}"),
            ("Arrives", f"{journey.arrive:%d %b %H:%M}"),
            ("Door to door", duration(journey.door_to_door_minutes)),
            ("Stops", journey.stops),
            ("Fare", journey.fare),
        ),
        source=journey.source,
    )


def follow(flights: Flights, trip: Trip) -> Flights:
    """The budget and the traveller's choices decide which option comes first."""
    return Flights(hops=trip.hops) if trip.days else flights


def present(flights: Flights, trip: Trip) -> Section:
    notes = [hop.note for hop in flights.hops if hop.note]
    if trip.request and not trip.request.origin:
        notes.append("Say where you start from to see the journeys there and back, and their cost.")
    if any(journey.source.kind == "estimate" for hop in flights.hops for journey in hop.options):
        notes.append("Estimated times and fares are typical ones, not a timetable. The links search for real ones.")
    cards = tuple(_card(hop, journey, trip) for hop in flights.hops for journey in hop.options)
    return Section(name="flights", title=TITLE, note=" ".join(dict.fromkeys(notes)), cards=cards)


def _card(hop: Hop, journey: Journey, trip: Trip) -> Card:
    chosen = journey is hop.options[0]
    minutes = minutes_between(journey.depart, journey.arrive)
    stops = "" if journey.stops is None else counted(journey.stops, "stop") if journey.stops else "Direct"
    return Card(
        group=f"{hop.origin.name} to {hop.destination.name}",
        title=_route(journey),
        subtitle=joined(journey.carrier, journey.number, stops, journey.cabin),
        text=journey.note,
        facts=facts(
            ("Leaves", _when(journey.depart, journey.origin)),
            ("Arrives", _when(journey.arrive, journey.destination)),
            ("Takes", f"{duration(minutes)}; {duration(journey.door_to_door_minutes)} door to door"),
            ("Fare for all of you", trip.priced(journey.fare)),
            ("Before", transfer_text(journey.transfer_before)),
            ("After", transfer_text(journey.transfer_after)),
            ("Reference", journey.reference),
        ),
        links=journey.links,
        source=journey.source,
        chosen=chosen,
        choose=None if chosen else ChooseJourney(journey=journey.id),
    )


def _route(journey: Journey) -> str:
    origin, destination = (end.code or end.name for end in (journey.origin, journey.destination))
    return f"{journey.mode.capitalize()} {origin} → {destination}"


def _when(moment: datetime, terminal: Terminal) -> str:
    return f"{moment:%a %d %b, %H:%M} local time, {terminal.name}"


FLIGHTS = Specialist(
    name="flights",
    title=TITLE,
    part=Flights,
    reads=frozenset(
        {"origin", "adults", "children", "child_ages", "currency", "style", "travel_by", "not_by"}
        | {"budget", "limited_mobility", "earliest_start", "latest_end"}
    ),
    find=find,
    advisor=Advisor("You choose one way of making each journey, weighing time against fare.", tools, put_first),
    follow=follow,
    present=present,
)
