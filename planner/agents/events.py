"""Public holidays, yearly festivals, and concerts, matches and shows on the trip's dates."""

import asyncio
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from functools import partial

from opening_hours import OpeningHours

from planner.agents.cards import facts, in_town, web_search
from planner.agents.desk import Desk
from planner.agents.specialist import Advisor, Found, Option, Specialist, Task, Tool
from planner.atlas.holidays import public_holidays
from planner.atlas.money import currencies
from planner.services import ticketmaster
from planner.services.ticketmaster import TICKETMASTER
from planner.trip.change import Add, AddBooking, Change
from planner.trip.guide import Guide
from planner.trip.journey import Stay
from planner.trip.parts import Event, Events
from planner.trip.plan import Booking
from planner.trip.section import Card, Section
from planner.trip.source import Source
from planner.trip.text import counted
from planner.trip.trip import Trip

CALENDAR = Source(kind="reference", name="public holiday calendar (holidays library)")
MOST_LISTED = 15  # in a town
BEDS_NEARBY = 2
NEARBY_KM = 2


async def find(task: Task, desk: Desk) -> Found[Events]:
    found = await asyncio.gather(*(_in_town(stay, index, desk) for index, stay in enumerate(task.stays)))
    events = [event for each in found for event in each]
    wanted = task.request.event_kinds
    events.sort(key=lambda event: (event.stay, event.kind not in wanted, event.first_day))
    summary = counted(len(events), "event") if events else "No holiday or festival known"
    return Found(Events(events=tuple(events)), summary, (CALENDAR, *(event.source for event in events)))


def tools(events: Events, task: Task, desk: Desk) -> list[Tool]:
    def options(found: Sequence[Event]) -> list[Option]:
        return [Option(_brief_card(event), event.stay, event) for event in found if event.kind != "holiday"]

    async def known(stay: int, words: str) -> list[Option]:
        return options([event for event in events.events if event.stay == stay])

    async def live(stay: int, words: str) -> list[Option]:
        return options(await _listed(task.stays[stay], stay, desk, words))

    listing = [Tool("list_events", "List the events already found.", known)] if options(events.events) else []
    return [*listing, Tool("search_events", "Search for concerts, matches and shows.", live, needs=TICKETMASTER)]


def put_first(events: Events, picks: Sequence[Option], task: Task) -> Events:
    """Tickets are the traveller's to buy, so a pick is offered first and never scheduled unasked."""
    by_name = {(event.name, event.first_day): event for event in (*(pick.item for pick in picks), *events.events)}
    return Events(events=tuple(sorted(by_name.values(), key=lambda event: event.stay)))


async def _in_town(stay: Stay, index: int, desk: Desk) -> list[Event]:
    desk.tell(f"Checking the calendar of {stay.town.name}")
    listed, guide = await asyncio.gather(_listed(stay, index, desk), desk.guide_at_hand(stay))
    holidays = await desk.kit.in_turn(partial(_holidays, stay, index))
    if guide is None:
        return holidays + listed
    return [*holidays, *_festivals(stay, index, guide), *(_with_beds_nearby(event, guide) for event in listed)]


async def _listed(stay: Stay, index: int, desk: Desk, words: str = "") -> list[Event]:
    """The wanted kinds first. A show that runs all day is listed once for each date."""
    found = await desk.look_up(TICKETMASTER, ticketmaster.events, stay, index, words)
    events: dict[object, Event] = {}
    for event in found.data if found else ():
        if event.place and event.price and event.price.low.currency not in currencies():
            event = event.but(price=None, place=event.place.but(price=None))
        events.setdefault((event.name, event.first_day), event)
    return sorted(events.values(), key=lambda event: event.kind not in desk.request.event_kinds)[:MOST_LISTED]


def _with_beds_nearby(event: Event, guide: Guide) -> Event:
    if not (venue := event.place and event.place.point):
        return event
    km = {area.name: area.km_to(venue) for area in guide.areas if area.styles}
    km |= {hotel.name: hotel.point.km_to(venue) for hotel in guide.with_role("stay") if hotel.point}
    nearest = sorted((name for name in km if km[name] <= NEARBY_KM), key=km.__getitem__)
    return event.but(hotels_nearby=tuple(nearest[:BEDS_NEARBY]))


def _holidays(stay: Stay, index: int) -> list[Event]:
    description = "A public holiday: some places close or keep Sunday hours, and others are crowded."
    return [
        Event(
            name=name, stay=index, kind="holiday", first_day=day, last_day=day, description=description, source=CALENDAR
        )
        for day, name in public_holidays(stay.town, stay.first_day, stay.last_day).items()
    ]


def _festivals(stay: Stay, index: int, guide: Guide) -> Iterator[Event]:
    for festival in guide.festivals:
        rule = OpeningHours(festival.when)
        if days := [day for day in stay.dates if rule.is_open(datetime.combine(day, time(12)))]:
            yield Event(
                name=festival.name,
                stay=index,
                kind=festival.kind,
                first_day=days[0],
                last_day=days[-1],
                approximate=festival.approximate,
                venue=festival.venue,
                description=festival.description,
                links=(web_search("Check the dates", f"{festival.name} {stay.town.name} {days[0].year}"),),
                source=guide.source,
            )


def present(events: Events, trip: Trip) -> Section:
    cards = [_card(event, trip) for event in events.events]
    kinds = " ".join(trip.request.event_kinds) if trip.request else ""
    for index, stay in enumerate(trip.stays):
        search = web_search("Search for events", f"{kinds} events {stay.town.name} {stay.first_day:%B %Y}".strip())
        title = "Concerts, matches and shows"
        cards.append(Card(group=in_town("What else is on", index, trip), title=title, links=(search,)))
    note = "" if events.events else "No public holiday or yearly festival is known on these dates."
    if any(event.place for event in events.events):
        note = "Putting an event in your plan keeps its time free. It does not buy tickets."
    return Section(name="events", title="Events", note=note, cards=tuple(cards))


def _brief_card(event: Event) -> Card:
    return Card(
        title=f"{event.name}, {event.first_day:%d %b}",
        subtitle=event.kind.capitalize(),
        text=event.description,
        facts=facts(
            ("Starts", event.starts and f"{event.starts:%H:%M}"), ("Where", event.venue), ("Tickets", event.price)
        ),
        links=event.links,
        source=event.source,
    )


def _scheduling(event: Event, trip: Trip) -> Change | None:
    """With a time, it is a booking that the day is planned around."""
    place = event.place
    if place is None or trip.request is None:
        return None
    if event.starts is None:
        return Add(place=place, day=event.first_day)
    start = datetime.combine(event.first_day, event.starts, trip.stays[event.stay].town.tz)
    price = place.price and place.price.times(trip.request.people)
    end = start + timedelta(minutes=place.minutes)
    return AddBooking(
        booking=Booking(id=place.id, kind="event", name=event.name, start=start, end=end, place=place, price=price)
    )


def _card(event: Event, trip: Trip) -> Card:
    planned = {stop.place.id for day in trip.days for stop in day.stops if stop.place}
    chosen = event.place is not None and event.place.id in planned
    when = " to ".join(f"{day:%a %d %b}" for day in dict.fromkeys((event.first_day, event.last_day)))
    return Card(
        group=in_town("On your dates", event.stay, trip),
        title=event.name,
        subtitle=event.kind.capitalize(),
        text=event.description,
        facts=facts(
            ("When", "Around your dates; it moves from year to year" if event.approximate else when),
            ("Starts", event.starts and f"{event.starts:%H:%M}"),
            ("Where", ", ".join(part for part in (event.venue, event.address) if part)),
            ("Tickets", trip.priced(event.price)),
            ("Beds nearby", ", ".join(event.hotels_nearby)),
        ),
        links=event.links,
        source=event.source,
        place=event.place,
        chosen=chosen,
        choose=None if chosen else _scheduling(event, trip),
    )


EVENTS = Specialist(
    name="events",
    title="Events",
    part=Events,
    reads=frozenset({"event_kinds", "wishes"}),
    find=find,
    present=present,
    advisor=Advisor("You choose the events that this traveller would enjoy.", tools, put_first),
)
