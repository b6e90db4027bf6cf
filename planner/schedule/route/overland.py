"""Trains, coaches, cars and ferries, estimated from the distance and the countries."""

from collections.abc import Iterator
from statistics import fmean, harmonic_mean

from planner.atlas.countries import country
from planner.atlas.land import same_land, sea_km
from planner.schedule.route import networks
from planner.schedule.route.clock import HOUR, rounded_up
from planner.schedule.route.way import Way, checks_passports, terminal_in
from planner.trip.guide import Mode
from planner.trip.location import Location
from planner.trip.text import fold

FURTHEST_KM = 4500
DETOUR = 1.22  # roads and tracks against the straight line
ROUND_THE_SEA = 1.0  # extra km for each km of water on the straight line
BRIDGED_KM = 25  # this much water on the line is bays and estuaries
BORDER_MINUTES = 45
CHANGE_MINUTES = 30
THROUGH_TRAIN_KM = 700  # a change of trains for each such stretch
CROSS_BORDER_SPEED = 0.8  # of the speed within a country
OUT_OF_TOWN_MINUTES = 20
COACH_SPEED = 0.8  # of a car's
COACH_DOLLARS_PER_KM = 0.11  # at American prices
CAR_DOLLARS_PER_KM = 0.13  # fuel and tolls
DRIVING_DAY_MINUTES = 11 * HOUR
NIGHT_STOP_MINUTES = 12 * HOUR
BASE_FARE_DOLLARS = 4
FERRY_KMH = 38
FERRY_DOLLARS_PER_KM = 0.4
LONGEST_FERRY_KM = 400
FERRY_SEA_SHARE = 0.55  # with less water than this on the line, the towns are not both ports
SHORT_CROSSING_KM = 60


def overland_ways(a: Location, b: Location) -> Iterator[Way]:
    straight_km = a.km_to(b)
    if straight_km > FURTHEST_KM:
        return
    joined, water_km = same_land(a, b), sea_km(a, b)
    if _has_ferry(a, b, water_km, joined):
        yield _ferry(a, b, water_km)
    if not joined:
        return
    km = straight_km * DETOUR + max(water_km - BRIDGED_KM, 0) * ROUND_THE_SEA
    if train := _train(a, b, km):
        yield train
    if _linked(a, b, networks.ROAD_REGIONS) and a.country not in networks.ROADLESS:
        driving = km / _road_kmh(a, b) * HOUR + OUT_OF_TOWN_MINUTES + BORDER_MINUTES * checks_passports(a, b)
        nights = int(driving // DRIVING_DAY_MINUTES)
        note = "Includes stopping for the night; the bed is not priced." if nights else ""
        yield _way("car", a, b, driving + nights * NIGHT_STOP_MINUTES, km * CAR_DOLLARS_PER_KM, note)
        yield _way("bus", a, b, driving / COACH_SPEED, (BASE_FARE_DOLLARS + km * COACH_DOLLARS_PER_KM) * _prices(a, b))


def _way(mode: Mode, a: Location, b: Location, minutes: float, dollars: float, note: str = "") -> Way:
    return Way(mode, a, b, terminal_in(a, mode), terminal_in(b, mode), rounded_up(minutes), dollars, note=note)


def _linked(a: Location, b: Location, regions: tuple[frozenset[str], ...]) -> bool:
    return a.country == b.country or any({a.country, b.country} <= region for region in regions)


def _prices(a: Location, b: Location) -> float:
    return fmean(country(town.country).price_level for town in (a, b))


def _road_kmh(a: Location, b: Location) -> float:
    return harmonic_mean([networks.ROAD_KMH.get(town.country, networks.SLOW_ROAD_KMH) for town in (a, b)])


def _train(a: Location, b: Location, km: float) -> Way | None:
    railways = _railways(a, b)
    if not railways:
        return None
    speeds = [
        railway.main_kmh if town.population >= networks.HIGH_SPEED_TOWN else railway.local_kmh
        for town, railway in zip((a, b), railways, strict=True)
    ]
    kmh = harmonic_mean(speeds) * (1 if a.country == b.country else CROSS_BORDER_SPEED)
    minutes = km / kmh * HOUR + OUT_OF_TOWN_MINUTES / 2 + km // THROUGH_TRAIN_KM * CHANGE_MINUTES
    return _way("train", a, b, minutes, BASE_FARE_DOLLARS + km * fmean(r.dollars_per_km for r in railways))


def _railways(a: Location, b: Location) -> list[networks.Railway]:
    """The railway at each end, or nothing when no train joins them."""
    names = {fold(a.name), fold(b.name)}
    for line, railway in networks.RAIL_LINES.items():
        if names <= line:
            return [railway, railway]
    served = [
        national
        for town in (a, b)
        if (national := networks.RAILWAYS.get(town.country)) and town.population >= national.smallest_town
    ]
    return served if len(served) == 2 and _linked(a, b, networks.RAIL_REGIONS) else []


def _has_ferry(a: Location, b: Location, water_km: float, joined: bool) -> bool:
    km = a.km_to(b)
    ports = water_km >= FERRY_SEA_SHARE * km
    if km > LONGEST_FERRY_KM:
        return False
    if a.country != b.country:
        return ports and {a.country, b.country} in networks.FERRY_PAIRS
    return not joined and (km <= SHORT_CROSSING_KM or (a.country in networks.FERRY_COUNTRIES and water_km > 0))


def _ferry(a: Location, b: Location, water_km: float) -> Way:
    km = a.km_to(b)
    road_km = max(km - water_km, 0) * DETOUR
    minutes = (water_km / FERRY_KMH + road_km / (_road_kmh(a, b) * COACH_SPEED)) * HOUR + OUT_OF_TOWN_MINUTES
    dollars = 2 * BASE_FARE_DOLLARS + water_km * FERRY_DOLLARS_PER_KM + road_km * COACH_DOLLARS_PER_KM
    note = "Check that boats run on this date."
    if water_km < FERRY_SEA_SHARE * km and km > SHORT_CROSSING_KM:
        minutes += 2 * CHANGE_MINUTES
        note = f"Includes the road to and from the ports. {note}"
    return _way("ferry", a, b, minutes, dollars * _prices(a, b), note)
