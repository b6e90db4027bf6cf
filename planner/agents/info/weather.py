"""The weather to expect on each day."""

import calendar
from collections.abc import Sequence
from datetime import date

from planner.atlas.climate import climate_at
from planner.trip.guide import Climate, Guide
from planner.trip.journey import Stay
from planner.trip.parts import DayWeather

HOT = 32  # °C, by day
FREEZING = 0  # °C, by night
RAINY_SEASON = 0.5  # share of days with rain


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
