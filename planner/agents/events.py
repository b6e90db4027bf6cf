"""Public holidays and yearly festivals on the trip's dates."""

import asyncio
from collections.abc import Iterator
from datetime import datetime, time

from opening_hours import OpeningHours

from planner.agents.cards import facts, in_town, web_search
from planner.agents.desk import Desk
from planner.agents.specialist import Found, Specialist, Task
from planner.atlas.holidays import public_holidays
from planner.trip.guide import Guide
from planner.trip.journey import Stay
from planner.trip.parts import Event, Events
from planner.trip.section import Card, Section
from planner.trip.source import Source
from planner.trip.text import counted
from planner.trip.trip import Trip

CALENDAR = Source(kind="reference", name="public holiday calendar (holidays library)")


async def find(task: Task, desk: Desk) -> Found[Events]:
    events: list[Event] = []
    for index, stay in enumerate(task.stays):
        guide = await desk.guide(stay)
        desk.tell(f"Checking the calendar of {stay.town.name}")
        events += await asyncio.to_thread(_holidays, stay, index)
        if guide:
            events += _festivals(stay, index, guide)
    wanted = task.request.event_kinds
    events.sort(key=lambda event: (event.stay, event.kind not in wanted, event.first_day))
    summary = counted(len(events), "event") if events else "No holiday or festival known"
    return Found(Events(events=tuple(events)), summary, (CALENDAR, *(event.source for event in events)))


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
    return Section(name="events", title="Events", note=note, cards=tuple(cards))


def _card(event: Event, trip: Trip) -> Card:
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
    )


EVENTS = Specialist(
    name="events", title="Events", part=Events, reads=frozenset({"event_kinds"}), find=find, present=present
)
