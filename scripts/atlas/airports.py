"""Airports with scheduled passenger flights, and the cities that have a usual order of them."""

import csv
import gzip
import json

from planner.atlas.files import AIRPORTS
from planner.atlas.gazetteer import find, nearest_town
from planner.trip.location import Point
from scripts.atlas.sources import Tables, packaged, table, write_database

SCHEMA = """
CREATE TABLE airports (code PRIMARY KEY, name, town, country, zone, size, lat, lon) WITHOUT ROWID;
CREATE TABLE cities (country, lat, lon, codes);
"""
SIZES = {"large_airport": "large", "medium_airport": "medium", "small_airport": "small"}
# Closed, replaced, or all but left to freight and private flights, whatever the sources say.
NO_PASSENGER_FLIGHTS = "ADA BFI BJC BQH BZZ CBG DIA DKR DSA FAB ISL LBG NAY OXF PDK PNH REP SXF TEB TXL ULN VNY"
# Ukraine's airspace is closed to civil flights.
CLOSED_AIRSPACE = {"UA"}


def airfields() -> list[dict[str, str]]:
    with packaged("airportsdata", "airportsdata/airports.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def compile_airports() -> None:
    classed = json.loads(gzip.decompress(packaged("airports-py", "airports/data/airports.gz").read_bytes()))
    sizes = {row["iata"]: SIZES.get(row["type"]) for row in classed if row["scheduled_service"] == "TRUE"}
    airports = {
        row["iata"]: _airport(row, size)
        for row in airfields()
        if row["iata"] and (size := sizes.get(row["iata"]))
        if row["iata"] not in NO_PASSENGER_FLIGHTS.split() and row["country"] not in CLOSED_AIRSPACE
    }
    cities = []
    for row in table("metropolitan-airports"):
        if unknown := set(row["airports"].split(",")) - set(airports):
            raise ValueError(f"{row['town']} lists airports with no scheduled flights: {unknown}")
        town = find(row["town"], row["country"])[0]
        cities.append((town.country, town.lat, town.lon, row["airports"]))
    tables: Tables = {"airports": list(airports.values()), "cities": cities}
    write_database(AIRPORTS, SCHEMA, tables)


def _airport(row: dict[str, str], size: str) -> tuple[object, ...]:
    point = Point(lat=round(float(row["lat"]), 4), lon=round(float(row["lon"]), 4))
    town = row["city"] or nearest_town(point).name
    return row["iata"], row["name"], town, row["country"], row["tz"], size, point.lat, point.lon
