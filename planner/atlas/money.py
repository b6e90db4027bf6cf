"""The exchange rates that ship with Waybook."""

import json
from collections.abc import Iterable
from functools import cache

from planner.atlas.files import RATES
from planner.trip.errors import Refusal
from planner.trip.money import Rates
from planner.trip.source import Source
from planner.trip.text import listed


def rates(currencies: Iterable[str] | None = None) -> Rates:
    """The rates of these currencies and of the dollar, or of every currency."""
    every = _every_rate()
    if currencies is None:
        return every
    wanted = sorted({"USD", *currencies})
    if unknown := [code for code in wanted if code not in every.per_dollar]:
        raise Refusal(f"There is no exchange rate for {listed(unknown)}. Give the amount in another currency.")
    return every.but(per_dollar={code: every.per_dollar[code] for code in wanted})


def currencies() -> frozenset[str]:
    return frozenset(_every_rate().per_dollar)


@cache
def _every_rate() -> Rates:
    per_dollar = json.loads(RATES.read_bytes())
    source = Source(kind="reference", name="European Central Bank and HMRC rates", as_of=per_dollar.pop("as_of"))
    return Rates(per_dollar=per_dollar, source=source)
