"""Describes a trip once, for the terminal and for every export."""

from collections.abc import Iterator
from itertools import groupby
from typing import get_args

from planner.export.describe_days import day_chapters
from planner.export.document import Chapter, Document, Entry, Group
from planner.reading.form import assumed_fields, form_of
from planner.trip.parts import DayWeather
from planner.trip.plan import PartOfDay
from planner.trip.request import Form, Request
from planner.trip.section import Card, Section
from planner.trip.source import BUILT_IN, BUILT_IN_NOTICE, Source, web_links
from planner.trip.text import counted, joined
from planner.trip.trip import Trip

BEFORE_THE_DAYS = ("flights", "hotels")
AFTER_THE_DAYS = ("activities", "events", "restaurants", "transport", "info", "visa")
OWN_CHAPTERS = ("Weather", "Packing")  # groups of the info section
SPARE_PLACES = 3  # in each group, besides those that the plan uses


def describe(trip: Trip) -> Document:
    sections = {section.name: _section(section) for section in trip.sections}
    chapters = (
        _summary(trip),
        *_weather(trip),
        *(sections.pop(name) for name in BEFORE_THE_DAYS if name in sections),
        *day_chapters(trip),
        *(sections.pop(name) for name in AFTER_THE_DAYS if name in sections),
        *sections.values(),
        *_packing(trip),
        *_budget(trip),
    )
    subtitle = ""
    if request := trip.request:
        dates = " to ".join(f"{day.day} {day:%B %Y}" for day in dict.fromkeys((request.start, request.end)))
        subtitle = joined(dates, counted(request.people, "traveller"))
    return Document(title=trip.title, subtitle=subtitle, chapters=chapters, credits=tuple(_credits(trip)))


def _summary(trip: Trip) -> Chapter:
    wishes = tuple(f"{idea.place.name}: {idea.why_not}" for idea in trip.ideas if idea.wished)
    bookings = tuple(
        (booking.name, joined(f"{booking.start:%a %d %b, %H:%M}", booking.reference, trip.priced(booking.price)))
        for booking in trip.bookings
    )
    groups = (
        Group(facts=_request(trip.request) if trip.request else ()),
        Group(heading="Warnings", lines=trip.warnings),
        Group(heading="Wishes that did not fit", lines=wishes),
        Group(heading="Booked", facts=bookings),
        Group(heading="Before you leave", checklist=tuple((task, False) for task in trip.to_do)),
        Group(heading="Tips", lines=trip.prose.tips),
    )
    filled = tuple(group for group in groups if group != Group(heading=group.heading))
    return Chapter(title="Summary", note=trip.prose.overview, groups=filled)


def _request(request: Request) -> tuple[tuple[str, str], ...]:
    assumed = assumed_fields(request)
    return tuple(
        (Form.model_fields[name].title or name, f"{text} (assumed)" if name in assumed else text)
        for name, text in form_of(request)
        if text
    )


def _weather(trip: Trip) -> Iterator[Chapter]:
    if info := trip.parts.info:
        rows = [("Day", "Town", "High", "Low", "Rain", "Source")]
        for day in info.weather:
            figures = (f"{day.high:.0f} °C", f"{day.low:.0f} °C", f"{day.rain_chance:.0%}")
            rows.append((f"{day.date:%a %d %b}", trip.stays[day.stay].town.name, *figures, day.source.name))
        yield Chapter(
            title="Weather",
            note=" ".join(info.cautions),
            groups=(Group(table=tuple(rows)), *_by_part_of_day(info.weather)),
        )


def _by_part_of_day(weather: tuple[DayWeather, ...]) -> Iterator[Group]:
    """Only a forecast has this."""
    if parts := [part for part in get_args(PartOfDay) if any(part in day.parts for day in weather)]:
        rows = [("Day", *(part.capitalize() for part in parts))]
        for day in (day for day in weather if day.parts):
            cells = {part: f"{each.high:.0f} °C, {each.rain_chance:.0%} rain" for part, each in day.parts.items()}
            rows.append((f"{day.date:%a %d %b}", *(cells.get(part, "") for part in parts)))
        yield Group(heading="Through the day", table=tuple(rows))


def _section(section: Section) -> Chapter:
    groups = []
    for heading, cards in groupby(section.cards, lambda card: card.group):
        shown = [card for rank, card in enumerate(cards) if card.chosen or not card.place or rank < SPARE_PLACES]
        if heading not in OWN_CHAPTERS and _worth_carrying(shown):
            groups.append(Group(heading=heading, entries=tuple(map(_entry, shown))))
    if section.name == "info" and groups:
        return Chapter(title="Good to know", groups=tuple(groups))
    return Chapter(title=section.title, note=section.note, groups=tuple(groups))


def _worth_carrying(group: list[Card]) -> bool:
    """Not beds of another style than the plan's, nor places that the days already describe."""
    if all(card.place and card.place.role == "stay" for card in group):
        return any(card.chosen for card in group)
    return not all(card.chosen and card.place for card in group)


def _entry(card: Card) -> Entry:
    return Entry(
        title=card.title,
        subtitle=card.subtitle,
        lines=tuple(card.text.splitlines()),
        facts=card.facts,
        links=web_links(card.links),
        source=card.source.label if card.source else "",
        chosen=card.chosen,
    )


def _packing(trip: Trip) -> Iterator[Chapter]:
    reasons = {item.name: item.why for item in (trip.parts.info.packing if trip.parts.info else ())}
    items = tuple((joined(name, reasons.get(name, "")), trip.packed.get(name, False)) for name in reasons | trip.packed)
    if items:
        yield Chapter(title="Packing", groups=(Group(checklist=items),))


def _budget(trip: Trip) -> Iterator[Chapter]:
    if not (trip.cost and trip.request):
        return
    cost, budget = trip.cost, trip.request.budget
    rows = [("For", "Estimate", "Paid as", "How it is worked out")]
    rows += [
        (line.category.capitalize(), str(line), " + ".join(map(str, line.local)), line.basis) for line in cost.lines
    ]
    rows.append(("Total", str(cost.total), "", f"The budget is {budget}" if budget else ""))
    groups = [Group(table=tuple(rows))]
    if cost.savings:
        groups.append(Group(heading="To close the gap", facts=tuple((s.text, str(s.saves)) for s in cost.savings)))
    if trip.expenses:
        spent = tuple((expense.what, trip.priced(expense.amount)) for expense in trip.expenses)
        groups.append(Group(heading=f"Spent so far: {trip.spent}", facts=spent))
    yield Chapter(title="Budget", groups=tuple(groups))


def _credits(trip: Trip) -> Iterator[str]:
    sources: list[Source | None] = [card.source for section in trip.sections for card in section.cards]
    sources += [stop.source for day in trip.days for stop in day.stops]
    if BUILT_IN in sources:
        yield BUILT_IN_NOTICE
    yield from dict.fromkeys(joined(s.label, s.url or "") for s in sources if s and (s.licence or s.url))
    if trip.rates:
        yield f"Exchange rates: {trip.rates.source.label}."
    if trip.prose.written_by:
        yield f"The model {trip.prose.written_by} wrote prose for this trip, from the plan's own facts."
    yield "Towns and their positions: GeoNames, CC BY 4.0. Times and distances between stops are estimates."
