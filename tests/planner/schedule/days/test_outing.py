from datetime import time

import pytest

from planner.schedule.days.outing import Outing
from planner.schedule.days.town import Town
from planner.trip.units import HOUR
from tests.planner.schedule.days.trips import built_in, trip


@pytest.mark.parametrize(("ages", "hour"), [((12,), 21), ((3,), 20), ((2, 3), 20)])
def test_an_early_dinner_does_not_bring_a_familys_bedtime_forward(ages, hour):
    guide = built_in("rome")
    early = guide.but(meal_times=guide.meal_times.but(dinner=time(17)))
    (frame,), brief = trip(early, days=1, children=len(ages), child_ages=ages)
    assert Outing(frame, frame.free, Town(brief, 0)).bedtime == hour * HOUR
