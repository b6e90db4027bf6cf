"""Builds the trip that front ends see from the state."""

from collections.abc import Iterator
from datetime import UTC, datetime
from decimal import Decimal

from planner.agents.roster import SPECIALISTS
from planner.atlas.countries import country
from planner.graph.state import TripState
from planner.schedule.arrangement import booked_nights
from planner.schedule.route.hops import stray_bookings
from planner.schedule.saved import with_saved
from planner.trip.money import Money
from planner.trip.plan import Booking
from planner.trip.section import Section
from planner.trip.text import counted, listed
from planner.trip.trip import Status, Trip, TripSummary

TITLE_CHARACTERS = 60
HIGHLIGHTS = 4


def status_of(state: TripState) -> Status:
    return "asking" if state.question else "ready" if state.finished else "unfinished"


def title_of(state: TripState) -> str:
    if state.request is None:
        typed = " ".join(state.text.split())
        return typed[:TITLE_CHARACTERS] + "…" * (len(typed) > TITLE_CHARACTERS) or state.form.destinations or "New trip"
    names = [destination.name for destination in state.request.destinations]
    return listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"])


def summary_of(state: TripState, id: str) -> TripSummary:
    request = state.request
    return TripSummary(
        id=id,
        title=title_of(state),
        status=status_of(state),
        start=request.start if request else None,
        end=request.end if request else None,
        destinations=tuple(stay.town.name for stay in state.stays),
        updated=datetime.now(UTC),
    )


def trip_of(state: TripState, id: str, title: str = "") -> Trip:
    trip = Trip(
        id=id,
        title=title or title_of(state),
        status=status_of(state),
        text=state.text,
        question=state.question,
        request=state.request,
        stays=state.stays,
        rates=state.rates,
        bookings=state.choices.bookings,
        expenses=state.notebook.expenses,
        spent=_spent(state),
        packed=state.notebook.packed,
        parts=state.parts(),
        steps=tuple(state.steps[name] for name in sorted(state.steps)),  # they finish in any order
        warnings=tuple(dict.fromkeys(_warnings(state))),
        last_change=state.last_change,
    )
    if state.planned and state.plan:
        plan = with_saved(state.plan, state.choices.saved, state.stays)
        trip = trip.but(hops=state.hops, beds=state.beds, days=plan.days, ideas=plan.ideas, cost=state.cost)
        prose = state.prose if state.prose.overview else state.prose.but(overview=_overview(trip))
        trip = trip.but(prose=prose, to_do=tuple(_to_do(trip)))
    return _with_sections(trip, state)


def _with_sections(trip: Trip, state: TripState) -> Trip:
    parts, sections = dict(trip.parts), []
    for specialist in SPECIALISTS:
        name, part = specialist.name, parts.get(specialist.name)
        if part is not None:
            parts[name] = specialist.follow(part, trip) if specialist.follow else part
            section = specialist.present(parts[name], trip)
            sections.append(section.but(cards=state.findings[name].recommended + section.cards))
        elif state.finding(specialist):
            sections.append(Section(name=name, title=specialist.title, note=" ".join(state.problems.get(name, ()))))
    return trip.but(parts=trip.parts.but(**parts), sections=tuple(sections))


def _spent(state: TripState) -> Money | None:
    if not (state.request and state.rates and state.notebook.expenses):
        return None
    currency = state.request.currency
    amounts = (state.rates.convert(expense.amount, currency).amount for expense in state.notebook.expenses)
    return Money(amount=sum(amounts, Decimal(0)), currency=currency)


def _overview(trip: Trip) -> str:
    assert trip.request
    request = trip.request
    party = listed(
        [counted(request.adults, "adult"), *[counted(request.children, "child", "children")][: request.children]]
    )
    towns = [f"{stay.town.name} ({counted(stay.nights, 'night')})" for stay in trip.stays]
    where = listed(towns) if len(towns) > 1 else trip.stays[0].town.name
    places = [stop.place for day in trip.days for stop in day.stops if stop.kind == "sight" and stop.place]
    best = sorted(places, key=lambda place: -place.importance)[:HIGHLIGHTS]
    sights = f" The plan takes in {listed(place.name for place in best)}." if best else ""
    return f"{counted(len(request.dates), 'day')} in {where} for {party}.{sights}"


def _to_do(trip: Trip) -> Iterator[str]:
    for rule in trip.parts.visa.rules if trip.parts.visa else ():
        name = country(rule.country).name
        if rule.requirement in ("visa", "authorisation"):
            yield f"Apply for {'a visa' if rule.requirement == 'visa' else 'travel authorisation'} for {name}."
        elif rule.requirement not in ("citizen", "free movement") and not _at_home(trip, rule.country):
            yield f"Confirm the entry rules for {name}."
    for hop in trip.hops:
        if hop.options and hop.options[0].source.kind != "traveller" and hop.options[0].mode != "car":
            way = hop.options[0]
            yield f"Book the {way.mode} from {hop.origin.name} to {hop.destination.name} on {way.depart:%d %b}."
    booked = {night for booking in trip.bookings for night in booked_nights(booking)}
    for stay in trip.stays:
        if nights := set(stay.dates[:-1]) - booked:
            yield f"Book {counted(len(nights), 'night')} in {stay.town.name} from {min(nights):%d %b}."
    for stop in (stop for day in trip.days for stop in day.stops):
        # A listed event is held in the plan by a booking of its own id, which is not yet a ticket.
        if stop.place and stop.place.book_ahead and stop.booking in ("", stop.place.id):
            yield f"Book {stop.place.name} for {stop.start:%d %b, %H:%M}."


def _at_home(trip: Trip, code: str) -> bool:
    return bool(trip.request and trip.request.origin and trip.request.origin.country == code)


def _warnings(state: TripState) -> Iterator[str]:
    for step in sorted(state.problems):
        yield from state.problems[step]
    if not (state.planned and state.request and state.plan and state.cost and state.thrift):
        return
    request, cost, thrift = state.request, state.cost, state.thrift
    if cost.over_budget:
        yield f"Over budget by {cost.over_budget}: the plan comes to about {cost.total}, against {request.budget}."
    lowered = [
        f"{style} {what}" for what, style in (("beds", thrift.beds), ("meals", thrift.food)) if style != request.style
    ]
    if lowered and "style" not in request.assumed:
        yield f"To keep the cost down, the plan has {listed(lowered)} rather than {request.style} ones."
    if cost.missing:
        yield f"The total is too low: no price is known for {listed(cost.missing)}."
    for day in state.plan.days:
        yield from (f"{day.date:%a %d %b}, {stop.name}: {why}" for stop in day.stops for why in stop.conflicts)
    yield from map(booking_question, stranded_bookings(state))


def stranded_bookings(state: TripState) -> list[Booking]:
    """Those that the trip's dates or route have left behind."""
    nights = {night for stay in state.stays for night in stay.dates[:-1]}
    dates = {day.date for day in state.plan.days} if state.plan else set()
    strays = stray_bookings(state.hops, state.choices.bookings)
    return [
        booking
        for booking in state.choices.bookings
        if booking in strays or booking.start.date() not in dates or booked_nights(booking) - nights
    ]


def booking_question(booking: Booking) -> str:
    return (
        f"Your booking “{booking.name}” keeps its date of {booking.start:%d %b %Y}, which does not fit the trip. "
        "Will you rebook it, remove it, or change the trip's dates?"
    )
