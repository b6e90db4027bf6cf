"""What a visitor needs to know about each country."""

import json
from functools import cache
from typing import Any, Literal

from planner.atlas.files import COUNTRIES
from planner.trip.errors import Refusal
from planner.trip.text import fold
from planner.trip.value import Value


class Country(Value):
    code: str  # ISO 3166 alpha-2
    name: str
    continent: str
    currency: str  # always has a rate: the US dollar stands in for a local currency that has none
    local_currency: str
    languages: tuple[str, ...]  # in English, the most spoken first
    calling_code: str  # "+81"
    emergency: str  # "police 110, ambulance and fire 119"; bare numbers where their uses are not known, or empty
    plugs: tuple[str, ...]  # IEC letters; empty when not known
    voltage: str  # "230", or "127 or 220"
    drives_on: Literal["left", "right"]
    price_level: float  # the United States is 1
    schengen: bool
    demonyms: tuple[str, ...]


@cache
def country(code: str) -> Country:
    if code.upper() not in _records():
        raise Refusal(f"No country has the code “{code}”.")
    return Country(code=code.upper(), **_records()[code.upper()])


def countries() -> list[Country]:
    return [country(code) for code in _records()]


def country_by_demonym(word: str) -> str | None:
    """The code of the country that "British", "Germans" or "US" speaks of."""
    key = fold(word)
    return _demonyms().get(key) or _demonyms().get(key.removesuffix("s"))


@cache
def _records() -> dict[str, dict[str, Any]]:
    records: dict[str, dict[str, Any]] = json.loads(COUNTRIES.read_bytes())
    return records


@cache
def _demonyms() -> dict[str, str]:
    return {fold(word): code for code, record in _records().items() for word in record["demonyms"]}
