"""How long a flight takes, whether it stops and what it costs, from the two airports alone."""

from planner.atlas.airports import Airport
from planner.atlas.countries import country
from planner.schedule.route.clock import rounded_up
from planner.schedule.route.networks import EUROPE, GATEWAYS, WORLD_HUBS
from planner.schedule.route.way import LONG_HAUL_KM
from planner.trip.journey import Terminal
from planner.trip.units import HOUR

GROUND_MINUTES = 40  # taxiing, climb and approach
CRUISE_KMH = 845
JET_STREAM_KMH = 55  # gained flying due east, lost flying due west
LAYOVER_MINUTES = 110
STOP_DETOUR = 1.06
NORTH_ASIA = {"JP", "KR"}
ROUND_RUSSIA = 1.2  # flights between there and Europe keep out of Russian airspace

SMALL, LARGE, GATEWAY, HUB = range(4)
# The longest likely nonstop flight in km, by the ranks of the two airports, the lesser first.
NONSTOP_KM = {
    (HUB, HUB): 12_600,
    (GATEWAY, HUB): 10_400,
    (GATEWAY, GATEWAY): 7200,
    (LARGE, HUB): 4000,
    (LARGE, GATEWAY): 3000,
    (LARGE, LARGE): 1300,
    (SMALL, HUB): 1300,
    (SMALL, GATEWAY): 1000,
    (SMALL, LARGE): 500,
    (SMALL, SMALL): 250,
}
EUROPEAN_NONSTOP_KM = 2400  # low-cost airlines join Europe's large airports to its lesser ones
ONE_STOP_KM = 12_600  # beyond it, a lesser airport needs a feeder flight as well

# Half of an economy return in US dollars is BASE + RATE * km ** TAPER.
FARE_BASE, FARE_RATE, FARE_TAPER = 45, 0.42, 0.77
CONTINENT_FARES = {"Europe": 0.75, "Asia": 0.75, "Africa": 1.3, "North America": 1.15}
SMALL_AIRPORT_FARE = 1.2


def rank(airport: Airport) -> int:
    if airport.code in WORLD_HUBS:
        return HUB
    if airport.code in GATEWAYS:
        return GATEWAY
    return LARGE if airport.size == "large" else SMALL


def terminal_at(airport: Airport) -> Terminal:
    return Terminal(name=airport.name, code=airport.code, lat=airport.lat, lon=airport.lon, zone=airport.zone)


def likely_stops(a: Airport, b: Airport) -> int:
    km = a.km_to(b)
    lesser, greater = sorted((rank(a), rank(b)))
    european = {a.country, b.country} <= EUROPE
    feeder_abroad = lesser == SMALL and a.country != b.country and not european
    reach_km = max(NONSTOP_KM[lesser, greater], EUROPEAN_NONSTOP_KM if european and greater > SMALL else 0)
    if km <= reach_km and not feeder_abroad:
        return 0
    if greater <= LARGE and km > (LONG_HAUL_KM if lesser == SMALL else ONE_STOP_KM):
        return 2
    return 2 if lesser == SMALL and km > ONE_STOP_KM else 1


def flight_minutes(a: Airport, b: Airport, stops: int) -> int:
    km = a.km_to(b) * STOP_DETOUR**stops
    countries = {a.country, b.country}
    if countries & EUROPE and countries & NORTH_ASIA:
        km *= ROUND_RUSSIA
    east = (b.lon - a.lon + 180) % 360 - 180
    eastness = east / (abs(complex(east, b.lat - a.lat)) or 1)
    airborne = km / (CRUISE_KMH + JET_STREAM_KMH * eastness) * HOUR
    return rounded_up(airborne + GROUND_MINUTES * (stops + 1) + LAYOVER_MINUTES * stops)


def economy_dollars(a: Airport, b: Airport) -> float:
    km = a.km_to(b)
    dollars: float = FARE_BASE + FARE_RATE * km**FARE_TAPER
    continent = country(a.country).continent
    if continent == country(b.country).continent:
        dollars *= CONTINENT_FARES.get(continent, 1)
    return dollars * (SMALL_AIRPORT_FARE if SMALL in (rank(a), rank(b)) else 1)
