"""The independent judge of a trip's JSON."""

import runpy
from functools import cache

from tests.outside import outside


@cache
def _check_trip():
    return runpy.run_path(str(outside("tools/check-trip")))


def faults(trip_json):
    return _check_trip()["faults"](trip_json)
