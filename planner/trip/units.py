"""Measures that several layers count in."""

from datetime import time

HOUR = 60  # minutes
DAY = 24 * HOUR
LAST_MINUTE = time(23, 59)
CHECK_IN, CHECK_OUT = time(15), time(11)  # at most hotels
KM_PER_DEGREE = 111.2  # of latitude
MEGABYTE = 1_000_000
