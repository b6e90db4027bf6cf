"""Adds a plan up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from typing import NamedTuple, get_args

from planner.schedule.arrangement import Arrangement, booked_nights
from planner.trip.cost import Cost, CostLine
from planner.trip.money import Category, Money
from planner.trip.parts import Bed
from planner.trip.place import Style
from planner.trip.plan import Day, Stop
from planner.trip.text import counted

BREAKFAST_AND_SNACKS = Decimal("0.15")  # of a day's food
CHILD_APPETITE = Decimal("0.6")


class Payment(NamedTuple):
    day: date
    category: Category
    money: Money


def tally(
    trip: Arrangement, days: tuple[Day, ...], beds: tuple[Bed, ...], food: Style, split: dict[Category, int]
) -> Cost:
    payments = [
        *_along_the_way(days),
        *_for_shared_tickets(trip, days),
        *for_beds(trip, beds),
        *_for_breakfasts(trip, days, food),
    ]
    budget, currency = trip.request.budget, trip.request.currency
    lines = []
    for category in get_args(Category):
        local = _by_currency(payment.money for payment in payments if payment.category == category)
        share = budget.times(Decimal(split.get(category, 0)) / (sum(split.values()) or 1)) if budget else None
        lines.append(
            CostLine(
                category=category,
                amount=_whole(trip, local),
                currency=currency,
                share=share.but(amount=Decimal(round(share.amount))) if share else None,
                local=local if any(money.currency != currency for money in local) else (),
                basis=_basis(category, trip, days, food),
            )
        )
    total = Money(amount=sum((line.amount for line in lines), Decimal(0)), currency=currency)
    paid_on: dict[date, list[Money]] = {day.date: [] for day in days}
    for payment in payments:
        paid_on.setdefault(payment.day, []).append(payment.money)
    return Cost(
        total=total,
        lines=tuple(lines),
        by_day={day: Money(amount=_whole(trip, paid), currency=currency) for day, paid in paid_on.items()},
        over_budget=total.but(amount=total.amount - budget.amount) if budget and total.amount > budget.amount else None,
        missing=tuple(_missing(trip, days, beds)),
    )


def appetites(trip: Arrangement) -> Decimal:
    return trip.request.adults + CHILD_APPETITE * trip.request.children


def for_beds(trip: Arrangement, beds: tuple[Bed, ...]) -> Iterator[Payment]:
    """A booking is paid whole, even for nights that the trip no longer has."""
    booked: set[date] = set()
    for booking in trip.choices.bookings:
        if booking.price and (nights := booked_nights(booking)):
            booked |= nights
            yield from (Payment(night, "beds", booking.price.times(Decimal(1) / len(nights))) for night in nights)
    for stay, bed in zip(trip.stays, beds, strict=True):
        if bed.nightly:
            yield from (Payment(night, "beds", bed.nightly.middle) for night in stay.dates[:-1] if night not in booked)


def _along_the_way(days: tuple[Day, ...]) -> Iterator[Payment]:
    for day in days:
        for stop in day.stops:
            if stop.price:
                yield Payment(day.date, _category(stop), stop.price)
            if stop.leg and stop.leg.fare:
                yield Payment(day.date, "local transport", stop.leg.fare)


def _for_shared_tickets(trip: Arrangement, days: tuple[Day, ...]) -> Iterator[Payment]:
    """The Forum costs the Colosseum's ticket when the Colosseum itself is not in the plan."""
    visits = [(day, stop.place) for day in days for stop in day.stops if stop.place]
    owed = {(day.stay, place.ticket_of): day.date for day, place in reversed(visits) if place.ticket_of}
    paid = {(day.stay, place.name) for day, place in visits}
    for pick in trip.parts.activities.picks if trip.parts.activities else ():
        place, ticket = pick.place, (pick.stay, pick.place.name)
        if place.price and ticket in owed and ticket not in paid:
            yield Payment(owed[ticket], "activities", place.price.times(trip.request.adults))
            yield Payment(owed[ticket], "activities", (place.child_price or place.price).times(trip.request.children))


def _category(stop: Stop) -> Category:
    if stop.kind == "journey":
        return "getting there" if stop.fixed else "local transport"
    return "food" if stop.kind == "meal" else "activities"


def _for_breakfasts(trip: Arrangement, days: tuple[Day, ...], style: Style) -> Iterator[Payment]:
    for day in days:
        if day.stay is not None and (daily := trip.dining(day.stay).daily.get(style)):
            yield Payment(day.date, "food", daily.times(BREAKFAST_AND_SNACKS * appetites(trip)))


def _by_currency(amounts: Iterable[Money]) -> tuple[Money, ...]:
    sums: dict[str, Decimal] = defaultdict(Decimal)
    for money in amounts:
        sums[money.currency] += money.amount
    return tuple(Money(amount=Decimal(round(amount)), currency=code) for code, amount in sums.items() if amount)


def _whole(trip: Arrangement, amounts: Iterable[Money]) -> Decimal:
    """Cents would claim more than an estimate knows."""
    return Decimal(round(sum(map(trip.worth, amounts), Decimal(0))))


def _basis(category: Category, trip: Arrangement, days: tuple[Day, ...], food: Style) -> str:
    visits = [stop for day in days for stop in day.stops if stop.kind in ("sight", "event")]
    unpriced = sum(stop.price is None and not (stop.place and stop.place.ticket_of) for stop in visits)
    return {
        "getting there": "The middle of each fare range"
        + ("" if trip.request.origin else "; leaves out getting there and home, as no origin was given"),
        "beds": f"{counted(sum(stay.nights for stay in trip.stays), 'night')}, at the middle of each nightly range",
        "food": f"The planned meals, with {food} breakfasts and snacks",
        "activities": "Tickets for the planned visits" + (f"; {unpriced} have no known price" if unpriced else ""),
        "local transport": "Transfers, day trips and single fares between stops",
    }[category]


def _missing(trip: Arrangement, days: tuple[Day, ...], beds: tuple[Bed, ...]) -> Iterator[Category]:
    unpriced = any(stop.kind == "journey" and stop.fixed and not stop.price for day in days for stop in day.stops)
    no_way = trip.parts.flights is None or any(not hop.options for hop in trip.parts.flights.hops)
    if unpriced or (trip.request.origin and no_way):
        yield "getting there"
    if any(stay.nights and not bed.nightly for stay, bed in zip(trip.stays, beds, strict=True)):
        yield "beds"
    if trip.parts.restaurants is None:
        yield "food"
    if trip.parts.activities is None:
        yield "activities"
    if trip.parts.transport is None:
        yield "local transport"
