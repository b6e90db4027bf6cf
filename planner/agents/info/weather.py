"""The weather to expect on each day."""

import asyncio
import calendar
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import mean

from planner.agents.desk import Desk
from planner.atlas.climate import climate_at
from planner.services import open_meteo, open_weather
from planner.services.open_meteo import ARCHIVE, FORECAST_DAYS, OPEN_METEO, PAST_YEARS, PastDay
from planner.services.open_weather import OPEN_WEATHER
from planner.trip.guide import Climate, Guide
from planner.trip.journey import Stay
from planner.trip.parts import DayWeather
from planner.trip.source import Source

HOT = 32  # °C, by day
FREEZING = 0  # °C, by night
RAINY_SEASON = 0.5  # share of days with rain
WET_MM = 1
NEARBY_DAYS = 3  # either side of a date, in past years
FEWEST_PAST_DAYS = 10


async def expected_weather(stay: Stay, index: int, desk: Desk) -> list[DayWeather]:
    """For each date the forecast, else the same dates of past years, else the climate."""
    today = desk.kit.today
    reach = today + timedelta(days=FORECAST_DAYS - 1)
    # Asking is left out where the dates are beyond a source; a saved answer may still cover them.
    guide, past, far, near = await asyncio.gather(
        desk.guide_at_hand(stay),
        _asking_if(stay.last_day > reach, desk).look_up(ARCHIVE, open_meteo.past_weather, stay.town, today),
        _asking_if(stay.first_day <= reach, desk).look_up(OPEN_METEO, open_meteo.forecast, stay.town),
        _asking_if(stay.first_day <= today + open_weather.REACH, desk).look_up(
            OPEN_WEATHER, open_weather.forecast, stay.town
        ),
    )
    days = {day.date: day for day in typical_weather(stay, index, guide)}
    for day in stay.dates:
        if past and (usual := _as_in_past_years(past.data, day, index, past.source)):
            days[day] = usual
        if forecasts := [each for each in (near, far) if each and day in each.data]:
            newest = max(forecasts, key=lambda each: each.source.as_of or date.min)
            whole, parts = newest.data[day]
            days[day] = DayWeather(date=day, stay=index, parts=parts, source=newest.source, **dict(whole))
    return list(days.values())


def _asking_if(in_reach: bool, desk: Desk) -> Desk:
    return desk if in_reach else desk.at_hand()


def _as_in_past_years(past: Sequence[PastDay], day: date, stay: int, source: Source) -> DayWeather | None:
    around = [day + timedelta(days=offset) for offset in range(-NEARBY_DAYS, NEARBY_DAYS + 1)]
    dates = {(each.month, each.day) for each in around}
    alike = [each for each in past if (each.date.month, each.date.day) in dates]
    if len(alike) < FEWEST_PAST_DAYS:
        return None
    return DayWeather(
        date=day,
        stay=stay,
        high=round(mean(each.high for each in alike)),
        low=round(mean(each.low for each in alike)),
        rain_chance=round(mean(each.rain >= WET_MM for each in alike), 2),
        source=source.but(kind="typical", name=f"typical of {PAST_YEARS} past years; {source.name}"),
    )


def typical_weather(stay: Stay, index: int, guide: Guide | None) -> list[DayWeather]:
    climate = guide.climate if guide and guide.climate else climate_at(stay.town)
    return [_typical_day(climate, day, index) for day in stay.dates]


def cautions(weather: Sequence[DayWeather], stays: Sequence[Stay]) -> tuple[str, ...]:
    found = []
    for day in weather:
        town = stays[day.stay].town.name
        if day.high >= HOT:
            found.append(f"{town} is hot then: rest in the middle of the day, and carry water.")
        if day.low <= FREEZING:
            found.append(f"{town} can freeze at night then: watch for ice.")
        if day.rain_chance >= RAINY_SEASON:
            found.append(f"Rain is more likely than not in {town}: keep an indoor idea at hand.")
    return tuple(dict.fromkeys(found))


def _typical_day(climate: Climate, day: date, stay: int) -> DayWeather:
    length = calendar.monthrange(day.year, day.month)[1]
    # A monthly mean belongs to mid-month, so other days lean towards the nearer neighbouring month.
    offset = (day.day - 0.5) / length - 0.5
    month = day.month - 1
    neighbour = (month + (1 if offset > 0 else -1)) % 12

    def on_the_day(monthly: Sequence[float]) -> float:
        return monthly[month] + abs(offset) * (monthly[neighbour] - monthly[month])

    return DayWeather(
        date=day,
        stay=stay,
        high=round(on_the_day(climate.high)),
        low=round(on_the_day(climate.low)),
        rain_chance=round(min(on_the_day(climate.wet_days) / length, 1), 2),
        source=climate.source,
    )
