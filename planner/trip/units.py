"""Measures that several layers count in."""

HOUR = 60  # minutes
DAY = 24 * HOUR
KM_PER_DEGREE = 111.2  # of latitude
MEGABYTE = 1_000_000
