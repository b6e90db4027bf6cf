"""Open-Meteo: the forecast, the weather of past years, and towns by name. It needs no key."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from planner.services.fetched import Fetched, each, fetched, line
from planner.services.http import Service, Web
from planner.trip.location import Location, Point
from planner.trip.parts import Conditions
from planner.trip.plan import PartOfDay
from planner.trip.source import Source

FORECAST_DAYS = 16
FORECAST_FRESH_FOR = timedelta(hours=3)
LASTING = timedelta(days=365)
PAST_YEARS = 5
ARCHIVE_LAG = timedelta(days=10)
PARTS: dict[PartOfDay, range] = {"morning": range(6, 12), "afternoon": range(12, 18), "evening": range(18, 24)}
CREDIT = Source(kind="live", name="Weather data by Open-Meteo.com", url="https://open-meteo.com/", licence="CC BY 4.0")
TOWNS_CREDIT = CREDIT.but(name="GeoNames, by Open-Meteo.com")


def _service(name: str, address: str, always_there: str) -> Service:
    def error_in(data: Any) -> str | None:
        return None if always_there in data else str(data["reason"])

    def is_spent(status: int, message: str) -> bool:
        return status == 429 and any(limit in message.lower() for limit in ("hourly", "daily"))

    return Service(name, address, at_once=1, timeout_seconds=8, error_in=error_in, is_spent_quota=is_spent)


OPEN_METEO = _service("Open-Meteo", "https://api.open-meteo.com/v1", "daily")
ARCHIVE = _service("Open-Meteo archive", "https://archive-api.open-meteo.com/v1", "daily")
GEOCODING = _service("Open-Meteo geocoding", "https://geocoding-api.open-meteo.com/v1", "generationtime_ms")


class Outlook(NamedTuple):
    day: Conditions
    parts: dict[PartOfDay, Conditions]


class PastDay(NamedTuple):
    date: date
    high: float  # °C
    low: float
    rain: float  # mm


async def forecast(web: Web, point: Point) -> Fetched[dict[date, Outlook]]:
    """The whole range is asked for, so that one saved answer serves any dates."""
    params = _at(point) | {
        "forecast_days": str(FORECAST_DAYS),
        "daily": "temperature_2m_max,temperature_2m_min,precipitation_probability_max",
        "hourly": "temperature_2m,precipitation_probability",
    }
    answer = await web.get_json(OPEN_METEO, OPEN_METEO.url("/forecast"), params, fresh_for=FORECAST_FRESH_FOR)
    return fetched(OPEN_METEO, answer, CREDIT, _outlooks)


async def past_weather(web: Web, point: Point, today: date) -> Fetched[list[PastDay]]:
    last_year = (today - ARCHIVE_LAG).year - 1
    params = _at(point) | {
        "start_date": f"{last_year - PAST_YEARS + 1}-01-01",
        "end_date": f"{last_year}-12-31",
        "daily": "temperature_2m_max,temperature_2m_min,precipitation_sum",
    }
    answer = await web.get_json(ARCHIVE, ARCHIVE.url("/archive"), params, fresh_for=LASTING)
    return fetched(ARCHIVE, answer, CREDIT, _past_days)


async def towns_called(web: Web, name: str) -> Fetched[list[Location]]:
    """It matches by prefix, so some may only start with the name."""
    params = {"name": line(name), "count": "10", "language": "en"}
    answer = await web.get_json(GEOCODING, GEOCODING.url("/search"), params, fresh_for=LASTING)
    return fetched(GEOCODING, answer, TOWNS_CREDIT, lambda data, _: each(data.get("results"), _town))


def by_part(readings: Iterable[tuple[datetime, float, float]]) -> dict[date, dict[PartOfDay, Conditions]]:
    """From local times, each with its temperature and chance of rain."""
    grouped: dict[tuple[date, PartOfDay], list[tuple[float, float]]] = defaultdict(list)
    for moment, degrees, chance in readings:
        for part in (part for part, hours in PARTS.items() if moment.hour in hours):
            grouped[moment.date(), part].append((degrees, chance))
    days: dict[date, dict[PartOfDay, Conditions]] = defaultdict(dict)
    for (day, part), values in grouped.items():
        temperatures, chances = zip(*values, strict=True)
        days[day][part] = Conditions(
            high=round(max(temperatures)), low=round(min(temperatures)), rain_chance=round(max(chances), 2)
        )
    return dict(days)


def _at(point: Point) -> dict[str, str]:
    return {"latitude": f"{point.lat:.2f}", "longitude": f"{point.lon:.2f}", "timezone": "auto"}


def _rows(data: Any, table: str, *columns: str) -> Iterator[tuple[Any, ...]]:
    """Those with no value missing."""
    rows = zip(*(data[table][column] for column in ("time", *columns)), strict=True)
    return (row for row in rows if None not in row)


def _celsius(data: Any) -> Callable[[float], float]:
    in_fahrenheit = data.get("daily_units", {}).get("temperature_2m_max") == "°F"
    return lambda degrees: (degrees - 32) / 1.8 if in_fahrenheit else float(degrees)


def _outlooks(data: Any, source: Source) -> dict[date, Outlook]:
    celsius = _celsius(data)
    hours = _rows(data, "hourly", "temperature_2m", "precipitation_probability") if "hourly" in data else ()
    parts = by_part((datetime.fromisoformat(at), celsius(degrees), chance / 100) for at, degrees, chance in hours)
    outlooks = {}
    for text, high, low, chance in _rows(
        data, "daily", "temperature_2m_max", "temperature_2m_min", "precipitation_probability_max"
    ):
        day = date.fromisoformat(text)
        whole = Conditions(high=round(celsius(high)), low=round(celsius(low)), rain_chance=chance / 100)
        outlooks[day] = Outlook(whole, parts.get(day, {}))
    return outlooks


def _past_days(data: Any, source: Source) -> list[PastDay]:
    rows = _rows(data, "daily", "temperature_2m_max", "temperature_2m_min", "precipitation_sum")
    return [PastDay(date.fromisoformat(day), *map(float, values)) for day, *values in rows]


def _town(item: Any) -> Location | None:
    if not item["feature_code"].startswith("PPL"):  # GeoNames' code for a populated place
        return None
    return Location(
        name=line(item["name"]),
        lat=item["latitude"],
        lon=item["longitude"],
        country=item["country_code"],
        country_name=line(item.get("country")),
        admin=line(item.get("admin1")),
        zone=ZoneInfo(item["timezone"]).key,
        population=item.get("population", 0),
    )
