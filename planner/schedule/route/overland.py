"""Trains, coaches, cars and ferries, estimated from the distance and the countries."""

from collections.abc import Iterator
from statistics import fmean, harmonic_mean

from planner.atlas.countries import country
from planner.atlas.land import same_land, sea_km
from planner.schedule.route import networks
from planner.schedule.route.clock import rounded_up
from planner.schedule.route.roads import DETOUR, road_km
from planner.schedule.route.way import Way, checks_passports, terminal_in
from planner.trip.guide import Mode
from planner.trip.location import Location
from planner.trip.text import fold
from planner.trip.units import HOUR

BORDER_MINUTES = 45
CHANGE_MINUTES = 30
THROUGH_TRAIN_KM = 700  # a change of trains for each such stretch
CROSS_BORDER_SPEED = 0.8  # of the speed within a country
OUT_OF_TOWN_MINUTES = 20
STATION_MINUTES = 10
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
    if _has_ferry(a, b):
        yield _ferry(a, b)
    km = road_km(a, b, one_country=a.country == b.country)
    if km is None:
        return
    if train := _train(a, b, km):
        yield train
    if _linked(a, b, networks.ROAD_REGIONS) and a.country not in networks.ROADLESS:
        driving = km / _road_kmh(a, b) * HOUR + OUT_OF_TOWN_MINUTES + BORDER_MINUTES * checks_passports(a, b)
        nights = int(driving // DRIVING_DAY_MINUTES)
        note = "Includes stopping for the night; the bed is not priced." if nights else ""
        yield _way("car", a, b, driving + nights * NIGHT_STOP_MINUTES, km * CAR_DOLLARS_PER_KM, note)
        yield _way("bus", a, b, driving / COACH_SPEED, (BASE_FARE_DOLLARS + km * COACH_DOLLARS_PER_KM) * _prices(a, b))


def takes_car_for_granted(a: Location, b: Location) -> bool:
    return a.country in networks.DRIVING_COUNTRIES and _line(a, b) is None


def _line(a: Location, b: Location) -> networks.Railway | None:
    names = {fold(a.name), fold(b.name)}
    return next((railway for towns, railway in networks.RAIL_LINES.items() if names <= towns), None)


def _way(mode: Mode, a: Location, b: Location, minutes: float, dollars: float, note: str = "") -> Way:
    return Way(mode, a, b, terminal_in(a, mode), terminal_in(b, mode), rounded_up(minutes), dollars, note=note)


def _linked(a: Location, b: Location, regions: tuple[frozenset[str], ...]) -> bool:
    return a.country == b.country or any({a.country, b.country} <= region for region in regions)


def _prices(a: Location, b: Location) -> float:
    return fmean(country(town.country).price_level for town in (a, b))


def _road_kmh(a: Location, b: Location) -> float:
    return harmonic_mean([networks.ROAD_KMH.get(town.country, networks.SLOW_ROAD_KMH) for town in (a, b)])


def _train(a: Location, b: Location, km: float) -> Way | None:
    if line := _line(a, b):
        kmh, dollars_per_km = float(line.main_kmh), line.dollars_per_km
    elif (here := _station(a)) and (there := _station(b)) and _linked(a, b, networks.RAIL_REGIONS):
        kmh = harmonic_mean([here[0], there[0]]) * (1 if a.country == b.country else CROSS_BORDER_SPEED)
        dollars_per_km = fmean([here[1], there[1]])
    else:
        return None
    minutes = km / kmh * HOUR + STATION_MINUTES + km // THROUGH_TRAIN_KM * CHANGE_MINUTES
    return _way("train", a, b, minutes, BASE_FARE_DOLLARS + km * dollars_per_km)


def _station(town: Location) -> tuple[int, float] | None:
    """The speed and the fare for each km of the trains that call at a town, if any do."""
    railway = networks.RAILWAYS.get(town.country)
    if railway is None or town.population < railway.smallest_town:
        return None
    fast = town.population >= networks.HIGH_SPEED_TOWN
    return railway.main_kmh if fast else railway.local_kmh, railway.dollars_per_km


def _has_ferry(a: Location, b: Location) -> bool:
    km = a.km_to(b)
    if km > LONGEST_FERRY_KM:
        return False
    if a.country != b.country:
        return {a.country, b.country} in networks.FERRY_PAIRS and sea_km(a, b) >= FERRY_SEA_SHARE * km
    return not same_land(a, b) and (km <= SHORT_CROSSING_KM or a.country in networks.FERRY_COUNTRIES)


def _ferry(a: Location, b: Location) -> Way:
    km, water_km = a.km_to(b), sea_km(a, b)
    land_km = (km - water_km) * DETOUR
    minutes = (water_km / FERRY_KMH + land_km / (_road_kmh(a, b) * COACH_SPEED)) * HOUR + OUT_OF_TOWN_MINUTES
    dollars = 2 * BASE_FARE_DOLLARS + water_km * FERRY_DOLLARS_PER_KM + land_km * COACH_DOLLARS_PER_KM
    note = "Check that boats run on this date."
    if water_km < FERRY_SEA_SHARE * km and km > SHORT_CROSSING_KM:
        minutes += 2 * CHANGE_MINUTES
        note = f"Includes the road to and from the ports. {note}"
    return _way("ferry", a, b, minutes, dollars * _prices(a, b), note)
