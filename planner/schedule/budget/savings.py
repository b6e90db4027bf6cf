"""The changes that would close the gap between a plan and its budget."""

import math
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal

from planner.schedule.arrangement import Arrangement, booked_nights
from planner.trip.change import Change, ChooseHotel, ChooseJourney, Remove, Revise
from planner.trip.cost import Cost, Saving
from planner.trip.journey import Hop
from planner.trip.money import Money
from planner.trip.parts import Bed
from planner.trip.plan import Day
from planner.trip.request import Form
from planner.trip.text import counted, duration, listed

MOST_SIGHTS_TO_SKIP = 3

Offer = tuple[str, Decimal, tuple[Change, ...]]


def savings(
    trip: Arrangement, cost: Cost, days: tuple[Day, ...], hops: tuple[Hop, ...], beds: tuple[Bed, ...]
) -> tuple[Saving, ...]:
    if cost.over_budget is None:
        return ()
    gap = cost.over_budget.amount
    offers = [
        *_other_journeys(trip, hops),
        *_other_beds(trip, beds),
        *_fewer_tickets(trip, days, gap),
        *_fewer_days(trip, cost, days, gap),
    ]
    offers.sort(key=lambda offer: -offer[1])
    offers.append((f"Raise the budget to {cost.total}", gap, (Revise(form=Form(budget=_typed(cost.total))),)))
    return tuple(
        Saving(text=text, saves=cost.total.but(amount=Decimal(round(amount))), changes=changes)
        for text, amount, changes in offers
        if amount > 0
    )


def _typed(money: Money) -> str:
    return f"{money.amount} {money.currency}"


def _other_journeys(trip: Arrangement, hops: tuple[Hop, ...]) -> Iterator[Offer]:
    for hop in hops:
        priced = [option for option in hop.options if option.fare and option.mode not in trip.request.not_by]
        if priced and hop.options[0].source.kind != "traveller":
            cheapest = min(priced, key=trip.fare)
            time = duration(cheapest.door_to_door_minutes)
            text = f"Go from {cheapest.origin.name} to {cheapest.destination.name} by {cheapest.mode} ({time})"
            yield text, trip.fare(hop.options[0]) - trip.fare(cheapest), (ChooseJourney(journey=cheapest.id),)


def _other_beds(trip: Arrangement, beds: tuple[Bed, ...]) -> Iterator[Offer]:
    def nightly(bed: Bed) -> Decimal:
        return trip.worth(bed.nightly.middle if bed.nightly else None)

    booked = {night for booking in trip.choices.bookings for night in booked_nights(booking)}
    for index, lodging in enumerate(trip.parts.hotels.stays if trip.parts.hotels else ()):
        stay = trip.stays[index]
        if not booked & set(stay.dates[:-1]):
            cheapest = min((bed for bed in lodging.beds if bed.nightly), key=nightly, default=beds[index])
            text = f"Sleep in {stay.town.name} at a {cheapest.style} price: {cheapest.place.name}"
            saved = (nightly(beds[index]) - nightly(cheapest)) * stay.nights
            yield text, saved, (ChooseHotel(stay=index, place=cheapest.place),)


def _fewer_tickets(trip: Arrangement, days: tuple[Day, ...], gap: Decimal) -> Iterator[Offer]:
    paid = [stop for day in days for stop in day.stops if stop.kind == "sight" and not (stop.pinned or stop.booking)]
    skipped, saved = [], Decimal(0)
    for stop in sorted(paid, key=lambda stop: -trip.worth(stop.price))[:MOST_SIGHTS_TO_SKIP]:
        if saved < gap and trip.worth(stop.price):
            skipped += [stop, *(s for s in paid if s.place and s.place.ticket_of == stop.name and not s.part_of)]
            saved += trip.worth(stop.price)
    yield f"Skip {listed(stop.name for stop in skipped)}", saved, tuple(Remove(stop=stop.id) for stop in skipped)


def _fewer_days(trip: Arrangement, cost: Cost, days: tuple[Day, ...], gap: Decimal) -> Iterator[Offer]:
    plain = [cost.by_day[day.date].amount for day in days if not any(stop.fixed for stop in day.stops)]
    spare = (trip.request.end - trip.request.start).days - len(trip.stays)
    fixed_nights = any(destination.nights or destination.last_day for destination in trip.request.destinations)
    if any(plain) and spare > 0 and not fixed_nights:
        a_day = sum(plain, Decimal(0)) / len(plain)
        fewer = min(math.ceil(gap / a_day), spare)
        end = trip.request.end - timedelta(days=fewer)
        yield f"Go home {counted(fewer, 'day')} earlier", fewer * a_day, (Revise(form=Form(end=end.isoformat())),)
