"""Daily reference exchange rates from Frankfurter. It needs no key."""

from datetime import timedelta
from decimal import Decimal
from typing import Any

from planner.services.fetched import Fetched, each, fetched
from planner.services.http import Service, Web
from planner.trip.source import Source

FRESH_FOR = timedelta(hours=12)
CREDIT = Source(kind="live", name="Frankfurter reference rates", url="https://frankfurter.dev/")


def _error_in(data: Any) -> str | None:
    if isinstance(data, dict):
        return str(data["message"])
    return None if data[0]["quote"] else "no rates"


FRANKFURTER = Service("Frankfurter", "https://api.frankfurter.dev/v2", error_in=_error_in)


async def per_dollar(web: Web) -> Fetched[dict[str, Decimal]]:
    """Every currency is asked for: one unknown code would fail the call, and a list would give the trip away."""
    answer = await web.get_json(FRANKFURTER, FRANKFURTER.url("/rates"), {"base": "USD"}, fresh_for=FRESH_FOR)
    return fetched(FRANKFURTER, answer, CREDIT, _per_dollar)


def _per_dollar(rows: Any, source: Source) -> dict[str, Decimal]:
    per_base = {rows[0]["base"]: Decimal(1), **dict(each(rows, _rate))}
    return {currency: rate / per_base["USD"] for currency, rate in per_base.items()}


def _rate(row: Any) -> tuple[str, Decimal] | None:
    rate = Decimal(str(row["rate"]))
    return (row["quote"], rate) if rate.is_finite() and rate > 0 else None
