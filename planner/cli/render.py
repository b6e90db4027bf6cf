"""A trip as text for the terminal."""

from collections.abc import Iterator
from itertools import groupby

from planner.cli.terminal import question_text
from planner.reading.form import assumed_fields, form_of
from planner.trip.cost import Cost
from planner.trip.plan import Day, Stop
from planner.trip.request import Form, Request
from planner.trip.section import Card, Section
from planner.trip.source import BUILT_IN, BUILT_IN_NOTICE
from planner.trip.text import duration, joined
from planner.trip.trip import Trip, TripSummary

DETAIL = " " * 17
SPARE_CARDS = 4  # in each group, besides those that the plan uses


def summary_line(trip: TripSummary) -> str:
    dates = f"{trip.start} to {trip.end}" if trip.start else ""
    return f"{trip.id}  {dates:24}  {trip.status:10}  {trip.title}"


def trip_text(trip: Trip) -> str:
    return "\n".join(_lines(trip))


def _lines(trip: Trip) -> Iterator[str]:
    yield f"{trip.title}  (trip {trip.id})"
    if trip.status != "ready":
        yield question_text(trip.question) if trip.question else f"Not finished. To go on: waybook resume {trip.id}"
    if trip.request:
        yield from _request(trip.request)
    if trip.prose.overview:
        yield f"\n{trip.prose.overview}"
    yield from _bullets("Warnings", trip.warnings)
    for number, day in enumerate(trip.days, 1):
        yield from _day(number, day, trip)
    yield from _bullets("Wishes that did not fit", [f"{i.place.name}: {i.why_not}" for i in trip.ideas if i.wished])
    if trip.cost:
        yield from _cost(trip.cost, trip)
    yield from _bullets("Before you leave", trip.to_do)
    yield from _bullets("Tips", trip.prose.tips)
    for section in trip.sections:
        yield from _section(section)
    if trip.prose.written_by:
        yield f"\nThe overview, day notes and tips that a model wrote are by {trip.prose.written_by}."
    if any(card.source == BUILT_IN for section in trip.sections for card in section.cards):
        yield f"\n{BUILT_IN_NOTICE}"


def _heading(title: str) -> str:
    return f"\n{title}\n{'-' * len(title)}"


def _bullets(title: str, items: tuple[str, ...] | list[str]) -> Iterator[str]:
    if items:
        yield _heading(title)
        yield from (f"- {item}" for item in items)


def _request(request: Request) -> Iterator[str]:
    assumed = assumed_fields(request)
    for name, text in form_of(request):
        if text:
            yield f"  {Form.model_fields[name].title}: {text}{' (assumed)' if name in assumed else ''}"


def _day(number: int, day: Day, trip: Trip) -> Iterator[str]:
    yield _heading(joined(f"Day {number}", f"{day.date:%A %d %B %Y}", day.title, day.holiday))
    if note := trip.prose.day_notes.get(day.date):
        yield note
    for part, stops in groupby(day.stops, lambda stop: stop.part_of_day):
        yield f"  {part.capitalize()}"
        for stop in stops:
            yield from _stop(stop, trip)


def _stop(stop: Stop, trip: Trip) -> Iterator[str]:
    if (leg := stop.leg) and leg.minutes:
        yield f"{DETAIL}↓ {leg.name or leg.mode}, about {duration(leg.minutes)}, {leg.km:.1f} km"
    times = f"{stop.start:%H:%M}" + (f"–{stop.end:%H:%M}" if stop.end != stop.start else "")
    later = f" (ends {stop.end:%a %d %b})" if stop.end.date() != stop.start.date() else ""
    yield f"    {times:13}{stop.name}{later}{' [pinned]' if stop.pinned else ''}"
    hours = stop.hours and f"{'assumed hours' if stop.hours_assumed else 'open'} {stop.hours}"
    details = joined(hours or "", trip.priced(stop.price), stop.source.label if stop.source else "")
    conflicts = (f"Conflict: {conflict}" for conflict in stop.conflicts)
    yield from (DETAIL + line for line in (stop.why, details, stop.note, *conflicts) if line)


def _cost(cost: Cost, trip: Trip) -> Iterator[str]:
    yield _heading("Estimated cost")
    for line in cost.lines:
        local = f"({' + '.join(map(str, line.local))})" if line.local else ""
        yield f"  {line.category.capitalize():17}{line!s:>14}  {joined(local, line.basis)}"
    budget = f"  of a budget of {trip.request.budget}" if trip.request and trip.request.budget else ""
    yield f"  {'Total':17}{cost.total!s:>14}{budget}"
    if trip.rates and any(line.local for line in cost.lines):
        yield f"  Exchange rates: {trip.rates.source.label}"
    yield from (f"  To close the gap: {saving.text} ({saving.saves})" for saving in cost.savings)


def _section(section: Section) -> Iterator[str]:
    yield _heading(section.title)
    if section.note:
        yield section.note
    for group, cards in groupby(section.cards, lambda card: card.group):
        if group:
            yield f"  {group}"
        for position, card in enumerate(cards):
            if card.chosen or not card.place or position < SPARE_CARDS:
                yield from _card(card)


def _card(card: Card) -> Iterator[str]:
    source = f" [{card.source.label}]" if card.source else ""
    yield f"    {'*' if card.chosen else '-'} {joined(card.title, card.subtitle)}{source}"
    facts = (f"{label}: {value}" if value else label for label, value in card.facts)
    links = (f"{link.title}: {link.url}" for link in card.links if card.chosen or not card.place)
    yield from (f"      {line}" for line in (*card.text.splitlines(), *facts, *links))
