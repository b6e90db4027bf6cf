"""OpenWeatherMap's five-day forecast, by part of the day. It needs the traveller's key."""

from datetime import date, datetime, timedelta
from typing import Any

from planner.services.fetched import Fetched, each, fetched, with_key
from planner.services.http import Service, Web
from planner.services.open_meteo import FORECAST_FRESH_FOR, PARTS, Outlook, by_part
from planner.trip.location import Location
from planner.trip.parts import Conditions
from planner.trip.source import Source

REACH = timedelta(days=5)
FREEZING_KELVIN = 273.15
CREDIT = Source(kind="live", name="Weather data provided by OpenWeather", url="https://openweathermap.org/")


def _error_in(data: Any) -> str | None:
    return None if str(data["cod"]) == "200" else str(data["message"])


OPEN_WEATHER = Service("OpenWeatherMap", "https://api.openweathermap.org", timeout_seconds=8, error_in=_error_in)


async def forecast(web: Web, town: Location) -> Fetched[dict[date, Outlook]]:
    """Only whole days: the first and last of the five are partial."""
    async with with_key(web, OPEN_WEATHER) as (web, key):
        params = {"lat": f"{town.lat:.2f}", "lon": f"{town.lon:.2f}", "appid": key}
        url = OPEN_WEATHER.url("/data/2.5/forecast")
        answer = await web.get_json(OPEN_WEATHER, url, params, fresh_for=FORECAST_FRESH_FOR)
    return fetched(OPEN_WEATHER, answer, CREDIT, lambda data, _: _outlooks(data["list"], town))


def _outlooks(steps: Any, town: Location) -> dict[date, Outlook]:
    def reading(step: Any) -> tuple[datetime, float, float]:
        return datetime.fromtimestamp(step["dt"], town.tz), step["main"]["temp"] - FREEZING_KELVIN, float(step["pop"])

    readings, outlooks = each(steps, reading), {}
    for day, parts in by_part(readings).items():
        if parts.keys() == PARTS.keys():
            degrees = [each for moment, each, _ in readings if moment.date() == day]
            chance = max(part.rain_chance for part in parts.values())
            whole = Conditions(high=round(max(degrees)), low=round(min(degrees)), rain_chance=chance)
            outlooks[day] = Outlook(whole, parts)
    return outlooks
