"""Decides where to hold back so that the plan fits. It chooses cheaper things; it never changes a price."""

from decimal import Decimal
from itertools import product
from typing import get_args

from planner.schedule.arrangement import Arrangement, Thrift
from planner.schedule.budget.tally import appetites, for_beds
from planner.trip.money import Category, Money
from planner.trip.place import Style

SIGHTS_A_DAY = 4
RIDES_A_DAY = 3
TICKET_LEVELS = tuple(map(Decimal, ("1", "0.7", "0.4", "0")))  # of what the best sights would cost
# The sights are what the trip is for, so giving them up hurts more than their share of the money suggests.
TICKET_WEIGHT = 3
NEAR_MISS = Decimal("0.25")  # of the budget
LEAST_TICKETS = Decimal("0.4")
AMPLE = Decimal(2)  # with this many times the tickets' likely cost left over, they need no cap


def choose_thrift(trip: Arrangement, split: dict[Category, int], margin: Decimal) -> Thrift:
    """The least painful economies that fit. `margin` is how much too low this estimate has proved so far."""
    request = trip.request
    if request.budget is None:
        return Thrift(beds=request.style, food=request.style)
    styles: tuple[Style, ...] = get_args(Style)
    styles = styles[styles.index(request.style) :: -1]
    journeys = {cheap: _journeys(trip, cheap) for cheap in (False, True)}
    beds = {style: sum(trip.worth(paid.money) for paid in for_beds(trip, trip.beds(style))) for style in styles}
    food = {style: _food(trip, style) for style in styles}
    tickets = [_tickets(trip, stay) for stay in range(len(trip.stays))]
    spendable = request.budget.amount - margin - _rides(trip)

    def left_for_tickets(cheap: bool, bed: Style, meals: Style) -> Decimal:
        return spendable - journeys[cheap] - beds[bed] - food[meals]

    def pain(option: tuple[bool, Style, Style, Decimal]) -> float:
        """Each cut counts by its square, so that several small ones beat one deep one."""
        cheap, bed, meals, level = option
        cuts: dict[Category, float] = {
            "getting there": _cut(journeys[cheap], journeys[False]) ** 2,
            "beds": _cut(beds[bed], beds[request.style]) ** 2,
            "food": _cut(food[meals], food[request.style]) ** 2,
            "activities": TICKET_WEIGHT * float(1 - level) ** 2,
        }
        return sum(split.get(category, 0) * cut for category, cut in cuts.items())

    options = product((False, True), styles, styles, TICKET_LEVELS)
    fitting = [option for option in options if left_for_tickets(*option[:3]) >= option[3] * sum(tickets)]
    if not fitting:
        # Going without sights would not make it fit either. A near miss keeps the best of them, and a hopeless one all.
        near = -left_for_tickets(True, "budget", "budget") <= NEAR_MISS * request.budget.amount and any(tickets)
        caps = _shared_out(LEAST_TICKETS * sum(tickets), tickets, request.currency) if near else ()
        return Thrift(beds="budget", food="budget", cheap_journeys=True, strict_food=True, ticket_caps=caps)
    cheap, bed, meals, _ = min(fitting, key=pain)
    left = left_for_tickets(cheap, bed, meals)
    ample = not margin and left >= AMPLE * sum(tickets)
    return Thrift(
        beds=bed,
        food=meals,
        cheap_journeys=cheap,
        strict_food=bool(margin) or meals != request.style,
        ticket_caps=() if ample or not any(tickets) else _shared_out(left, tickets, request.currency),
    )


def _cut(spent: Decimal | int, wanted: Decimal | int) -> float:
    return max(1 - float(spent) / float(wanted), 0) if wanted else 0


def _shared_out(amount: Decimal, weights: list[Decimal], currency: str) -> tuple[Money, ...]:
    return tuple(Money(amount=Decimal(int(amount * each / sum(weights))), currency=currency) for each in weights)


def _journeys(trip: Arrangement, cheap: bool) -> Decimal:
    total = Decimal(0)
    for journey in (hop.options[0] for hop in trip.hops(cheap=cheap) if hop.options):
        total += trip.fare(journey)
        for transfer in filter(None, (journey.transfer_before, journey.transfer_after)):
            total += trip.worth(transfer.fare) * (trip.request.people if transfer.per == "person" else 1)
    return total


def _days_there(trip: Arrangement, stay: int) -> Decimal:
    """The days of arriving and leaving count as half each when there is a journey on them."""
    whole_ends = 0 if trip.request.origin else (stay == 0) + (stay == len(trip.stays) - 1)
    return max(trip.stays[stay].nights + Decimal(whole_ends) / 2, Decimal(1))


def _food(trip: Arrangement, style: Style) -> Decimal:
    daily = (
        trip.worth(trip.dining(stay).daily.get(style)) * _days_there(trip, stay) for stay in range(len(trip.stays))
    )
    return appetites(trip) * sum(daily)


def _tickets(trip: Arrangement, stay: int) -> Decimal:
    picks = trip.parts.activities.picks if trip.parts.activities else ()
    wanted = [pick.place for pick in picks if pick.stay == stay and not pick.unwanted]
    best = wanted[: int(SIGHTS_A_DAY * _days_there(trip, stay))]
    adults = sum((trip.worth(place.price) for place in best), Decimal(0))
    children = sum(trip.worth(place.child_price or place.price) for place in best)
    outings = trip.parts.activities.day_trips[stay] if trip.parts.activities else ()
    reached = {place.day_trip for place in best}
    fares = sum(2 * trip.worth(outing.fare) for outing in outings if outing.name in reached)
    return adults * trip.request.adults + children * trip.request.children + fares * trip.request.people


def _rides(trip: Arrangement) -> Decimal:
    total = Decimal(0)
    for stay in range(len(trip.stays)):
        transit = trip.transit(stay)
        payers = {"taxi": 1, "walk": 0}.get(transit.main, trip.request.people)
        total += trip.worth(transit.fare) * payers * RIDES_A_DAY * _days_there(trip, stay)
    return total
