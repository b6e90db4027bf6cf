"""Countries, states, and the islands and regions of our own table. Towns are given the most prominent first."""

import json
import re
from collections import defaultdict
from dataclasses import replace
from itertools import compress

import numpy as np
from babel import Locale
from babel.languages import get_official_languages
from babel.localedata import exists

from planner.atlas.files import COUNTRIES
from planner.atlas.keys import name_key
from scripts.atlas.coasts import middle_of_land
from scripts.atlas.place import Place, in_space
from scripts.atlas.sources import geonames, items, table

LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "pl", "sv", "da", "ru", "ja", "zh")
LEAST_COUNTRY_PROMINENCE = 4_000_000  # Malta and Lebanon are countries before they are towns elsewhere
CITY_STATE_KM2 = 3000
STATE_SHARE = 0.5  # of its towns' prominence
NAMESAKE_SHARE = 0.05  # of the town's prominence, for the province or city-state named after it
LEAST_NAMESAKE_SHARE = 0.01  # of the state's people, for a town to be what its name usually means
NO_NAME_ALONE = {"capital", "central", "centre", "coast", "islands", "littoral", "national capital", "plateau"}
COMPASS = ("north", "south", "east", "west", "ern", " ")


def read_areas(towns: list[Place]) -> list[Place]:
    by_country = defaultdict(list)
    for town in towns:
        by_country[town.country].append(town)
    ours = [_holiday_area(row, by_country[row["country"]]) for row in table("areas")]
    taken = {(area.country, key) for area in ours for key in area.usual_keys}
    states = [state for state in _states(towns) if (state.country, name_key(state.name)) not in taken]
    return [*_countries(by_country), *ours, *states]


def _area_at(town: Place, name: str, kind: str, population: int, prominence: float) -> Place:
    """An area stands at its chief town, where a journey there would end."""
    return Place(name, kind, town.lat, town.lon, town.country, town.zone, population, round(prominence))


def _countries(by_country: dict[str, list[Place]]) -> list[Place]:
    sizes = geonames("countries")
    other_names = {row["code"]: items(row["other names"]) for row in table("countries")}
    famous = {name_key(town.name): town.country for towns in by_country.values() for town in towns if town.famous}
    countries = []
    for code, facts in json.loads(COUNTRIES.read_bytes()).items():
        chief, population = by_country[code][0], sizes[code]["population"]
        country = _area_at(chief, facts["name"], "country", population, max(population, LEAST_COUNTRY_PROMINENCE))
        languages = [language for language in (*LANGUAGES, *get_official_languages(code)) if exists(language)]
        translations = [Locale.parse(language).territories.get(code, "") for language in languages]
        # Grenada is "Granada" in Spanish, but whoever writes that means the city.
        country.rare_names = {name: NAMESAKE_SHARE for name in translations if famous.get(name_key(name), code) != code}
        country.usual_names = [name for name in translations if name not in country.rare_names]
        country.usual_names += other_names.get(code, [])
        if sizes[code]["areakm2"] < CITY_STATE_KM2 and name_key(country.name) in chief.usual_keys:
            chief.usual_names += country.usual_names
            country.prominence = round(chief.prominence * NAMESAKE_SHARE)
        countries.append(country)
    return countries


def _states(towns: list[Place]) -> list[Place]:
    by_state = defaultdict(list)
    for town in towns:
        by_state[town.country, town.admin].append(town)
    states = []
    for (_, name), inside in by_state.items():
        key = name_key(name)
        if key in NO_NAME_ALONE or not re.sub("|".join(COMPASS), "", key):
            continue
        population = sum(town.population for town in inside)
        namesakes = [town for town in inside if town.prominence >= population * LEAST_NAMESAKE_SHARE]
        namesake = next((town for town in namesakes if key in town.usual_keys), None)
        prominence = namesake.prominence * NAMESAKE_SHARE if namesake else population * STATE_SHARE
        states.append(_area_at(inside[0], name, "region", population, prominence))
    return states


def _holiday_area(row: dict[str, str], towns: list[Place]) -> Place:
    if row["km"]:
        inside, nearest = _towns_in_circle(row, towns)
    else:
        parts = {name_key(part) for part in items(row["states or counties"])}
        inside = [town for town in towns if parts & {name_key(town.admin), name_key(town.county)}]
        nearest = inside[0]
    # An island's middle is often a mountain top, which would give it the wrong weather.
    at_chief_town = bool(inside) and (row["kind"] == "island" or not row["lat"])
    area = _area_at(
        inside[0] if at_chief_town else nearest,
        row["name"],
        row["kind"],
        sum(town.population for town in inside),
        int(row["fame"]) * 1000,
    )
    if not at_chief_town:
        area = replace(area, lat=float(row["lat"]), lon=float(row["lon"]))
    area.usual_names = items(row["other names"])
    states = {town.admin for town in inside or [nearest]}
    area.admin, area.admin_code = (nearest.admin, nearest.admin_code) if len(states) == 1 else ("", "")
    # A whole state needs no list of its towns.
    area.towns = [] if row["states or counties"] == area.name == area.admin else inside
    return area


def _towns_in_circle(row: dict[str, str], towns: list[Place]) -> tuple[list[Place], Place]:
    """The towns in the row's circle, and the town nearest to its centre."""
    centre = in_space([(float(row["lat"]), float(row["lon"]))])
    km = np.linalg.norm(in_space([(town.lat, town.lon) for town in towns]) - centre, axis=1)
    inside = [towns[index] for index in np.flatnonzero(km <= float(row["km"]))]
    if row["kind"] == "island":
        # The circle may take in a shore of the mainland or of the next island.
        middles = [in_space([middle_of_land(town.lat, town.lon)]) for town in inside]
        ashore = [np.linalg.norm(middle - centre) <= float(row["km"]) for middle in middles]
        inside = list(compress(inside, ashore)) or inside
    return inside, towns[int(km.argmin())]
