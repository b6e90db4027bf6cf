"""Reads the guides that ship with Waybook. `docs/writing-a-guide.md` describes their files."""

import tomllib
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from planner.trip.guide import Guide, GuideSummary
from planner.trip.source import BUILT_IN, Source
from planner.trip.text import slug
from resources import RESOURCES

GUIDES = RESOURCES / "guides"
ROLES = {"sights": "sight", "eat": "eat", "hotels": "stay"}
MONEY_KEYS = {"price", "child_price", "fare", "taxi_ride", "food"}
TYPICAL_WEATHER = Source(kind="typical", name="typical for the month, built-in guide")


def guide_files() -> list[Path]:
    return sorted(GUIDES.glob("*.toml"))


@cache
def built_in_summaries() -> tuple[GuideSummary, ...]:
    return tuple(map(read_summary, guide_files()))


@cache
def built_in_guide(id: str) -> Guide:
    return read_guide(GUIDES / f"{id}.toml")


def read_summary(path: Path) -> GuideSummary:
    """Only the first paragraph is parsed, as parsing every guide whole would take a second."""
    head = tomllib.loads(path.read_text(encoding="utf-8").partition("\n\n")[0])
    known = {key: value for key, value in head.items() if key in GuideSummary.model_fields}
    return GuideSummary.model_validate({**known, "id": path.stem, "source": BUILT_IN})


def read_guide(path: Path) -> Guide:
    data = tomllib.loads(path.read_text(encoding="utf-8"), parse_float=Decimal)
    data = _with_currency(data, data["currency"])
    places = [
        {"id": f"{path.stem}/{role}/{slug(place['name'])}", "role": role, "source": BUILT_IN, **place}
        for table, role in ROLES.items()
        for place in data.pop(table, ())
    ]
    if "climate" in data:
        data["climate"]["source"] = TYPICAL_WEATHER
    return Guide.model_validate({**data, "id": path.stem, "places": places, "source": BUILT_IN})


def _with_currency(value: Any, currency: str, key: str = "") -> Any:
    """A guide names its currency once and writes prices as bare numbers."""
    if key in MONEY_KEYS:
        return {"amount": value, "currency": currency}
    if key == "room":
        low, high = ({"amount": amount, "currency": currency} for amount in value)
        return {"low": low, "high": high}
    if isinstance(value, dict):
        return {name: _with_currency(item, currency, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_with_currency(item, currency) for item in value]
    return value
