"""Flights, and the trains, buses and ferries that may serve better."""

import asyncio
from datetime import UTC, datetime

from planner.agents.cards import facts, transfer_text
from planner.agents.desk import Desk
from planner.agents.specialist import Found, Specialist, Task
from planner.schedule.route.hops import plan_hops
from planner.trip.change import ChooseJourney
from planner.trip.journey import Hop, Journey, Terminal
from planner.trip.parts import Flights
from planner.trip.section import Card, Section
from planner.trip.source import ESTIMATE
from planner.trip.text import counted, duration, joined
from planner.trip.trip import Trip

TITLE = "Flights and journeys"


async def find(task: Task, desk: Desk) -> Found[Flights]:
    desk.tell("Comparing ways to travel")
    hops = await asyncio.to_thread(plan_hops, task.request, task.stays, desk.kit.library)
    for hop in hops:
        if not hop.options:
            desk.fall_back(f"No way from {hop.origin.name} to {hop.destination.name} is known. {hop.note}".strip())
    first = next((hop.options[0] for hop in hops if hop.options), None)
    summary = f"{_route(first)}, {counted(len(hops), 'journey')} in all" if first else "No journey to plan"
    return Found(Flights(hops=hops), summary, (ESTIMATE,))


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
    minutes = int((journey.arrive.astimezone(UTC) - journey.depart.astimezone(UTC)).total_seconds() // 60)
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
    follow=follow,
    present=present,
)
