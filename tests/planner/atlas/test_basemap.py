import numpy as np
import pytest

from planner.atlas.basemap import outlines


@pytest.mark.parametrize("layer", ["land", "lakes"])
@pytest.mark.parametrize("detail", ["coarse", "fine"])
def test_rings_are_closed_and_on_the_globe(layer, detail):
    rings = outlines(layer, detail)
    assert all((ring[0] == ring[-1]).all() for ring in rings)
    assert (np.abs(np.concatenate(rings)) <= (180, 90)).all()


def test_a_box_around_iceland_has_its_coast_and_no_border():
    box = (-25, 63, -13, 67)
    coast = max((ring for ring in outlines("land", "fine", box) if ring[:, 1].min() > 63), key=len)
    assert coast.min(axis=0) == pytest.approx((-24.5, 63.4), abs=0.1)
    assert outlines("borders", "fine", box) == []


def test_a_box_may_cross_the_date_line():
    longitudes = [ring[0, 0] for ring in outlines("land", "fine", (177, -19, -178, -16))]
    assert min(longitudes) < -178 and max(longitudes) > 177
