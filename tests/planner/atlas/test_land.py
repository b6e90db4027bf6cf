import pytest

from planner.atlas.gazetteer import find
from planner.atlas.land import same_land, sea_km
from planner.trip.location import Point

JOINED = """London-Paris, Copenhagen-Stockholm, Copenhagen-Hamburg, Sapporo-Fukuoka, Singapore-Phuket, Venice-Rome,
Manhattan-Boston, Key West-Miami, Macau-Beijing, Mumbai-Delhi, Cadiz-Madrid, Tromsø-Oslo, Istanbul-Ankara, Oia-Fira"""
APART = """London-Dublin, Messina-Reggio Calabria, Capri-Naples, Panama City-Bogota, Seoul-Beijing, Bali-Java,
Wellington-Christchurch, Juneau-Seattle, Koh Phi Phi-Phuket, Gozo-Valletta, Colombo-Chennai, Isla Mujeres-Cancun"""


def ends(pair):
    return [find(name)[0] for name in pair.split("-")]


@pytest.mark.parametrize("pair", JOINED.split(","))
def test_land_bridges_and_tunnels_join(pair):
    assert same_land(*ends(pair))


@pytest.mark.parametrize("pair", APART.split(","))
def test_sea_and_roadless_land_part(pair):
    assert not same_land(*ends(pair))


def test_two_points_in_the_open_sea_are_not_joined():
    assert not same_land(Point(lat=0, lon=-30), Point(lat=0, lon=-140))


@pytest.mark.parametrize(
    ("pair", "least", "most"),
    [("Paris-Lyon", 0, 0), ("Paris-Paris", 0, 0), ("Helsinki-Tallinn", 65, 82), ("Tokyo-Los Angeles", 8000, 8800)],
)
def test_sea_on_the_way(pair, least, most):
    assert least <= sea_km(*ends(pair)) <= most
