import csv
import gzip
from collections import Counter
from datetime import datetime, timedelta
from functools import cache
from statistics import fmean
from zoneinfo import ZoneInfo

import pytest
from opening_hours import OpeningHours

from planner.atlas import gazetteer
from planner.atlas.airports import airport
from planner.guides.builtin import GUIDES, guide_files, read_guide, read_summary
from planner.guides.library import Library
from planner.trip.location import Point
from tests.outside import outside
from tests.witnesses import has_witness

# A record gives one point for a place that may be a mile across.
SPREAD_OUT = {"park", "garden", "street", "neighbourhood", "beach", "nature", "hike", "theme-park", "boat", "zoo"}
BIG_CITY = 1_500_000  # people
FIRST_TEN = {"tokyo", "kyoto", "paris", "rome", "florence", "london", "new-york", "lisbon", "barcelona", "bangkok"}


@pytest.fixture(scope="module", params=guide_files(), ids=lambda path: path.stem)
def guide(request):
    return read_guide(request.param)


def test_every_named_place_has_a_witness(guide):
    missing = [
        place.name
        for place in guide.places
        if not has_witness(place.names, place.point, 1.0 if place.kind in SPREAD_OUT else 0.25)
    ]
    missing += [area.name for area in guide.areas if not has_witness((area.name, *area.aliases), area, 1.5)]
    assert missing == []


def test_the_first_paragraph_holds_the_whole_summary(guide):
    assert dict(read_summary(GUIDES / f"{guide.id}.toml")).items() <= dict(guide).items()


def test_a_shared_ticket_names_a_sight_with_a_price(guide):
    priced = {place.name for place in guide.with_role("sight") if place.price and place.price.amount}
    assert [p.name for p in guide.places if p.ticket_of and (p.price or p.ticket_of not in priced)] == []


def opens_within_a_year(hours):
    start = datetime(2027, 1, 1)
    return any(str(state) == "open" for _, _, state, _ in OpeningHours(hours).intervals(start, start + timedelta(366)))


def test_hours_and_festival_dates_can_be_read(guide):
    rules = [place.hours for place in guide.places if place.hours] + [festival.when for festival in guide.festivals]
    assert [rule for rule in rules if not opens_within_a_year(rule)] == []


def test_a_guide_has_what_planning_needs(guide):
    sights = guide.with_role("sight")
    assert ZoneInfo(guide.zone).key == guide.zone
    assert len(sights) >= 8
    assert [place.name for place in sights if not (place.description and place.themes and place.area)] == []
    assert [place.name for place in guide.with_role("eat") if not (place.order and place.price)] == []
    assert set(guide.costs) == {style for area in guide.areas for style in area.styles}
    assert len(guide.costs) == 3
    assert all([guide.climate, guide.dishes, guide.transit.summary, guide.transit.fare, guide.tipping, guide.tips])
    assert {transfer.airport for transfer in guide.transfers} == set(guide.airports)


def test_a_big_city_has_enough_for_a_week(guide):
    town = gazetteer.find(guide.name, guide.country)[0]
    big = guide.id in FIRST_TEN or (town.kind == "town" and town.population >= BIG_CITY)
    assert len(guide.with_role("sight")) >= (35 if big else 8)
    assert len(guide.with_role("eat")) >= (15 if guide.id in FIRST_TEN else 4)


def test_a_traveller_reaches_the_guide_by_its_name_and_its_connections_lead_somewhere(guide, tmp_path):
    library = Library(tmp_path)
    assert library.guide_for(gazetteer.find(guide.name, guide.country)[0]).id == guide.id
    assert {connection.to for connection in guide.connections} <= {summary.id for summary in library.summaries()}
    assert all(map(airport, guide.airports))


def test_places_are_distinct_and_day_trips_have_sights(guide):
    assert [id for id, count in Counter(place.id for place in guide.places).items() if count > 1] == []
    assert {place.day_trip for place in guide.places} - {""} == {trip.name for trip in guide.day_trips}


@cache
def stations():
    with gzip.open(outside("data/reference/wmo-normals-1991-2020.tsv.gz"), "rt", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_climate_agrees_with_a_nearby_station(guide):
    near = [row for row in stations() if guide.km_to(Point(lat=row["lat"], lon=row["lon"])) <= 25]
    compared = False
    for measure, ours, tolerance in (
        ("high", guide.climate.high, 1.5),
        ("low", guide.climate.low, 2.0),
        ("rain", guide.climate.rain, 8 + 0.25 * fmean(guide.climate.rain)),
        ("wet", guide.climate.wet_days, 2.5),
    ):
        series = [[row[f"{measure}_{month:02}"] for month in range(1, 13)] for row in near]
        errors = [fmean(abs(a - float(b)) for a, b in zip(ours, s, strict=True)) for s in series if all(s)]
        if errors:
            compared = True
            assert min(errors) <= tolerance, measure
    if not compared:
        pytest.skip("no weather station within 25 km")
