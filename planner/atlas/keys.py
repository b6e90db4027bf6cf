"""How the gazetteer files names and positions. Its compiler and its reader share these."""

import math

from planner.trip.text import fold

UNITS_PER_DEGREE = 10_000  # positions are stored as whole numbers, to about 10 m
IDS_PER_DEGREE = 40_000
SHORT_FORMS = {"saint": "st", "sankt": "st", "sainte": "ste", "mount": "mt", "fort": "ft", "koh": "ko"}


def name_key(name: str) -> str:
    """The same for "The Hague" and "Hague", and for "St. Louis" and "Saint Louis"."""
    words = fold(name.replace("&", " and ")).removeprefix("the ").split()
    return " ".join(SHORT_FORMS.get(word, word) for word in words)


def first_id_at(lat: float) -> int:
    """Ids rise with latitude, so that the table of places is its own spatial index."""
    return math.floor((lat + 90) * IDS_PER_DEGREE)


def built_up_km(prominence: float) -> float:
    """Roughly how far a town reaches from its centre: 1 km for 60,000 people, 12 km for nine million."""
    return math.sqrt(prominence) / 250
