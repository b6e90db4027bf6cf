"""Writes the gazetteer's database."""

from planner.atlas.files import PLACES
from planner.atlas.keys import UNITS_PER_DEGREE, first_id_at
from scripts.atlas.areas import read_areas
from scripts.atlas.place import Place
from scripts.atlas.sources import Tables, write_database
from scripts.atlas.towns import read_towns

SCHEMA = """
CREATE TABLE districts (district INTEGER PRIMARY KEY, kind, country, admin, code, zone);  -- what many places share
CREATE TABLE places (id INTEGER PRIMARY KEY, name, lat, lon, district, population, prominence, suburb);
CREATE TABLE names (key, place, weight, usual, PRIMARY KEY (key, place)) WITHOUT ROWID;
CREATE TABLE members (area, town, PRIMARY KEY (area, town)) WITHOUT ROWID;
"""


def compile_gazetteer() -> None:
    towns = read_towns()
    ids = _ids([*towns, *read_areas(towns)])
    districts = {district: number for number, district in enumerate(sorted(set(map(_district, ids))))}
    places = [
        (
            id_,
            place.name,
            *_position(place),
            districts[_district(place)],
            place.population,
            place.prominence,
            place.suburb,
        )
        for place, id_ in ids.items()
    ]
    names = [(key, id_, *filed) for place, id_ in ids.items() for key, filed in place.filed_names().items()]
    tables: Tables = {
        "districts": [(number, *district) for district, number in districts.items()],
        "places": places,
        "names": sorted(names),
        "members": [(id_, ids[town]) for area, id_ in ids.items() for town in area.towns],
    }
    write_database(PLACES, SCHEMA, tables)


def _ids(places: list[Place]) -> dict[Place, int]:
    ids, last = {}, 0
    for place in sorted(places, key=lambda place: place.lat):
        ids[place] = last = max(last + 1, first_id_at(place.lat))
    return ids


def _district(place: Place) -> tuple[str, ...]:
    return place.kind, place.country, place.admin, place.admin_code, place.zone


def _position(place: Place) -> tuple[int, int]:
    return round(place.lat * UNITS_PER_DEGREE), round(place.lon * UNITS_PER_DEGREE)
