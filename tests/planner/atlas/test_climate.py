import csv
import gzip

import numpy as np
import pytest

from planner.atlas.climate import climate_at
from planner.atlas.gazetteer import find
from planner.trip.location import Point
from tests.outside import outside

JANUARY, JULY = 0, 6


def test_seasons_are_opposite_in_the_south():
    sydney, rome = (climate_at(find(name)[0]) for name in ("Sydney", "Rome"))
    assert sydney.high[JANUARY] > sydney.high[JULY] + 5
    assert rome.high[JULY] > rome.high[JANUARY] + 15
    assert rome.source.kind == "estimate"


def test_height_cools():
    assert climate_at(find("Cusco")[0]).low[JULY] < climate_at(find("Lima")[0]).low[JULY] - 8


@pytest.mark.parametrize(("island", "coolest_high"), [("Maldives", 28), ("Bora Bora", 26), ("Tenerife", 17)])
def test_an_island_has_the_weather_of_its_coast(island, coolest_high):
    assert min(climate_at(find(island)[0]).high) > coolest_high


@pytest.mark.parametrize(("lat", "lon"), [(90, 180), (-90, -180), (0, 179.999), (45, 15)])
def test_the_edges_of_the_grid_have_weather(lat, lon):
    climate = climate_at(Point(lat=lat, lon=lon))
    assert all(low < high for low, high in zip(climate.low, climate.high, strict=True))


def test_mean_error_against_the_wmo_normals():
    errors = []
    with gzip.open(outside("data/reference/wmo-normals-1991-2020.tsv.gz"), "rt", encoding="utf-8") as file:
        for station in csv.DictReader(file, delimiter="\t"):
            normals = [
                [station[f"{kind}_{month:02}"] for month in range(1, 13)] for kind in ("high", "low", "rain", "wet")
            ]
            if all(map(all, normals)):
                ours = climate_at(Point(lat=station["lat"], lon=station["lon"]))
                errors.append(
                    np.array([ours.high, ours.low, ours.rain, ours.wet_days]) - np.array(normals, dtype=float)
                )
    high, low, rain, wet_days = np.abs(errors).mean(axis=(0, 2))
    assert len(errors) > 4000
    assert high < 1.6 and low < 1.8 and rain < 24 and wet_days < 2.2
