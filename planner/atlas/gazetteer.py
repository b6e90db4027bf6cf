"""Towns, islands, regions and countries, by name and by position."""

import math
import sqlite3
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from planner.atlas.countries import country as country_facts
from planner.atlas.files import PLACES, select
from planner.atlas.keys import UNITS_PER_DEGREE, built_up_km, first_id_at, name_key
from planner.trip.location import Location, Point
from planner.trip.text import fold
from planner.trip.units import KM_PER_DEGREE

SHORTEST_MISSPELLING = 4  # letters; anything shorter is one slip away from some place
TWO_SLIPS_FROM = 8  # letters
LEAST_PROMINENCE_TO_SUGGEST = 15_000
MOST_SUGGESTIONS = 8
SEARCH_RINGS_KM = (20, 150, 1000, 20_000)
SAME_TOWN_KM = 30  # between two sources' centres for one town
CODES_IN_ADDRESSES = {"US", "CA", "AU"}  # countries where people write "Austin, TX"

_PLACES = "places JOIN districts USING (district)"
_NAMED = f"SELECT * FROM names JOIN {_PLACES} WHERE places.id = place"


class Match(NamedTuple):
    location: Location
    prominence: float  # like a population, but raised by fame with travellers and lowered for an unusual name
    primary: bool  # by a name that the place commonly goes by, not by a rare or former one


def find(name: str, country: str | None = None) -> list[Location]:
    """The places of exactly this name, accents and punctuation aside, the most prominent first."""
    return [match.location for match in matches(name, country)]


def matches(name: str, country: str | None = None) -> list[Match]:
    return [match for match in _filed_under(name_key(name)) if country in (None, match.location.country)]


def similar(name: str) -> list[Match]:
    """The places that this may be a misspelling of: the closest spelling first, then the most prominent."""
    key = name_key(name)
    if len(key) < SHORTEST_MISSPELLING:
        return []
    slips = 1 if len(key) < TWO_SLIPS_FROM else 2
    query = "SELECT key FROM names WHERE weight >= ? AND length(key) BETWEEN ? AND ?"
    keys = {row[0] for row in select(PLACES, query, LEAST_PROMINENCE_TO_SUGGEST, len(key) - slips, len(key) + slips)}
    close = process.extract(key, sorted(keys), scorer=OSA.distance, score_cutoff=slips, limit=None)
    found = [(distance, match) for other, distance, _ in close for match in _filed_under(other)]
    best: dict[Location, Match] = {}
    for _, match in sorted(found, key=lambda pair: (pair[0], -pair[1].prominence)):
        if match.prominence >= LEAST_PROMINENCE_TO_SUGGEST:
            best.setdefault(match.location, match)
    return list(best.values())[:MOST_SUGGESTIONS]


def complete(prefix: str, limit: int = 8) -> list[Location]:
    """The most prominent places with a usual name that starts so."""
    key = name_key(prefix)
    if not key:
        return []
    query = f"{_NAMED} AND usual AND (key GLOB ? OR key GLOB ?) GROUP BY place ORDER BY max(weight) DESC LIMIT ?"
    # "Fort" may be the start of Fortaleza as well as a word that is filed as "ft".
    return [_location(row) for row in select(PLACES, query, f"{key}*", f"{fold(prefix)}*", limit)]


def within(town: Location, area: Location) -> bool:
    """Whether a town, or the centre of an island or region, lies in an area."""
    if town.country != area.country or area.kind == "country":
        return town.country == area.country
    if area.kind == "town":
        return town.km_to(area) <= built_up_km(area.population)
    condition, values = _inside(area)
    query = f"SELECT 1 FROM {_PLACES} WHERE places.id = ? AND {condition}"
    return bool(select(PLACES, query, _town_row(town)["id"], *values))


def towns_in(area: Location, limit: int = 30) -> list[Location]:
    """The most prominent towns of a country, region or island, without their suburbs."""
    if area.kind == "town":
        return [area]
    condition, values = _inside(area)
    query = f"SELECT * FROM {_PLACES} WHERE kind = 'town' AND {condition} ORDER BY suburb, prominence DESC LIMIT ?"
    rows = select(PLACES, query, *values, limit)
    return [_location(row) for row in [row for row in rows if not row["suburb"]] or rows]


def areas_in(country: str) -> list[Location]:
    """Its islands and regions, the most prominent first."""
    query = f"SELECT * FROM {_PLACES} WHERE country = ? AND kind IN ('region', 'island') ORDER BY prominence DESC"
    return [_location(row) for row in select(PLACES, query, country)]


def towns_near(point: Point, km: float, limit: int = 30) -> list[Location]:
    """The most prominent towns within this distance, without their suburbs."""
    rows = [row for row in _towns_around(point, km) if not row["suburb"]]
    return [_location(row) for row in sorted(rows, key=lambda row: -row["prominence"])[:limit]]


def nearest_town(point: Point) -> Location:
    """The town that a point is in or nearest to, measured from each town's edge."""
    rows = _nearest_rows(point)
    return _location(min(rows, key=lambda row: point.km_to(_point(row)) - built_up_km(row["prominence"])))


def admin_code(location: Location) -> str:
    """The abbreviation of its state, where people write one: TX, ON, NSW. Otherwise empty."""
    return state_code(location) if location.country in CODES_IN_ADDRESSES else ""


def state_code(location: Location) -> str:
    """The ISO 3166-2 code of its state without the country's part, or empty when not known."""
    query = "SELECT code FROM districts WHERE country = ? AND admin = ? LIMIT 1"
    rows = select(PLACES, query, location.country, location.admin or location.name)
    return rows[0]["code"] if rows else ""


@lru_cache(maxsize=2048)
def _filed_under(key: str) -> tuple[Match, ...]:
    rows = select(PLACES, f"{_NAMED} AND key = ? ORDER BY weight DESC, place", key)
    return tuple(Match(_location(row), float(row["weight"]), bool(row["usual"])) for row in rows)


def _inside(area: Location) -> tuple[str, tuple[object, ...]]:
    """An SQL condition that holds for the places in an area, and its values."""
    if area.kind == "country":
        return "country = ?", (area.country,)
    query = f"{_NAMED} AND key = ? AND country = ? AND kind IN ('region', 'island') ORDER BY weight DESC"
    known = select(PLACES, query, name_key(area.name), area.country)
    if known and select(PLACES, "SELECT 1 FROM members WHERE area = ? LIMIT 1", known[0]["place"]):
        return "places.id IN (SELECT town FROM members WHERE area = ?)", (known[0]["place"],)
    return "country = ? AND admin = ?", (area.country, area.name)


def _town_row(town: Location) -> sqlite3.Row:
    """The gazetteer's own entry for a town that may have come from a guide, or else the nearest one."""
    named = select(PLACES, f"{_NAMED} AND key = ? AND kind = 'town'", name_key(town.name))
    rows = [row for row in named if town.km_to(_point(row)) <= SAME_TOWN_KM] or _nearest_rows(town)
    return min(rows, key=lambda row: town.km_to(_point(row)))


def _nearest_rows(point: Point) -> list[sqlite3.Row]:
    return next(rows for km in SEARCH_RINGS_KM if (rows := _towns_around(point, km)))


def _towns_around(point: Point, km: float) -> list[sqlite3.Row]:
    tall = km / KM_PER_DEGREE
    wide = tall / math.cos(math.radians(min(abs(point.lat) + tall, 90)))
    query = f"""SELECT * FROM {_PLACES} WHERE places.id BETWEEN ? AND ? AND kind = 'town'
                AND 180 - abs(180 - abs(lon / {UNITS_PER_DEGREE}.0 - ?)) <= ?"""
    # Places at one latitude take the next free ids, which puts a few of them a little further north.
    rows = select(PLACES, query, first_id_at(point.lat - tall), first_id_at(point.lat + tall + 0.01), point.lon, wide)
    return [row for row in rows if point.km_to(_point(row)) <= km]


def _point(row: sqlite3.Row) -> Point:
    return Point(lat=row["lat"] / UNITS_PER_DEGREE, lon=row["lon"] / UNITS_PER_DEGREE)


def _location(row: sqlite3.Row) -> Location:
    return Location(
        **dict(_point(row)),
        **{field: row[field] for field in ("name", "kind", "country", "admin", "zone", "population")},
        country_name=country_facts(row["country"]).name,
    )
