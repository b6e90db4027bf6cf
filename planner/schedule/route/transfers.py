"""Getting between an airport and the town."""

import math

from planner.atlas.airports import Airport
from planner.atlas.countries import country
from planner.atlas.land import same_land
from planner.schedule.legs import DETOUR, TAXI_SEATS, small_children
from planner.schedule.route.clock import rounded_up
from planner.schedule.route.way import from_dollars, in_dollars, transfer_minutes
from planner.trip.guide import Guide, Transfer
from planner.trip.location import Location, Point
from planner.trip.money import Money
from planner.trip.plan import Leg
from planner.trip.request import Request
from planner.trip.units import HOUR

DOLLARS_AN_HOUR = {"budget": 6, "mid-range": 20, "luxury": 60}  # what each traveller would pay to save one
WAITING_MINUTES = 10
CAUSEWAY_KM = 8  # an airport this near is reached by road, even on an islet of its own
# Speed in km/h, then a base fare and a fare for each km in US dollars at American prices.
ESTIMATES = {"taxi": (65, 8, 1.7), "bus": (50, 4, 0.22), "boat": (30, 10, 0.5)}
FASTEST_KM_A_MINUTE = 1  # no transfer beats this from door to door, in a straight line


def best_transfer(airport: Airport, town: Location, guide: Guide | None, request: Request) -> Transfer:
    stated = [transfer for transfer in guide.transfers if transfer.airport == airport.code] if guide else []
    transfers = stated or estimated_transfers(airport, town)
    if request.style == "luxury" or request.limited_mobility:
        transfers = [transfer for transfer in transfers if transfer.mode == "taxi"] or transfers
    hourly = DOLLARS_AN_HOUR[request.style] * request.adults
    return min(transfers, key=lambda t: transfer_dollars(t, request) + transfer_minutes(t) / HOUR * hourly)


def estimated_transfers(airport: Airport, town: Location) -> list[Transfer]:
    km = airport.km_to(town) * DETOUR
    facts = country(town.country)
    transfers = []
    for mode in ("taxi", "bus") if same_land(airport, town) or airport.km_to(town) <= CAUSEWAY_KM else ("boat",):
        kmh, base, per_km = ESTIMATES[mode]
        transfers.append(
            Transfer(
                airport=airport.code,
                name={"taxi": "Taxi", "bus": "Public transport", "boat": "Road and boat"}[mode] + " (estimated)",
                mode=mode,
                minutes=rounded_up(WAITING_MINUTES + km / kmh * HOUR),
                fare=from_dollars((base + per_km * km) * facts.price_level, facts.currency),
                per="vehicle" if mode == "taxi" else "person",
            )
        )
    return transfers


def transfer_fare(transfer: Transfer, request: Request) -> Money | None:
    """For the whole party."""
    if transfer.fare is None:
        return None
    if transfer.per == "vehicle":
        return transfer.fare.times(math.ceil(request.people / TAXI_SEATS))
    return transfer.fare.times(request.adults + max(request.children - small_children(request), 0))


def transfer_dollars(transfer: Transfer | None, request: Request) -> float:
    fare = transfer and transfer_fare(transfer, request)
    return in_dollars(fare) if fare else 0


def transfer_leg(transfer: Transfer, airport: Point, door: Point, request: Request) -> Leg:
    km = airport.km_to(door)
    return Leg(
        mode=transfer.mode,
        minutes=rounded_up(max(transfer_minutes(transfer), WAITING_MINUTES + km / FASTEST_KM_A_MINUTE)),
        km=round(km * DETOUR, 1),
        name=transfer.name,
        fare=transfer_fare(transfer, request),
    )
