"""The rows that the days are made of, and the words on them."""

from dataclasses import dataclass

from desktop.wording import distance, hours_on, money, short_day
from planner.trip.marks import stop_numbers
from planner.trip.parts import DayWeather
from planner.trip.plan import Day, Leg, Stop
from planner.trip.text import duration, joined, sentence_case
from planner.trip.trip import Trip

WAYS = {"walk": "walk", "metro": "by metro", "bus": "by bus", "taxi": "by taxi", "train": "by train", "boat": "by boat"}


@dataclass(frozen=True, slots=True)
class DayHead:
    index: int
    day: Day
    title: str
    note: str
    weather: DayWeather | None


@dataclass(frozen=True, slots=True)
class StopRow:
    index: int  # of its day
    day: Day
    stop: Stop
    number: int | None
    begins: str  # the part of the day that it is the first of, if any
    last: bool


@dataclass(frozen=True, slots=True)
class DayFoot:
    index: int
    day: Day


Row = DayHead | StopRow | DayFoot


def rows_of(trip: Trip) -> list[Row]:
    rows: list[Row] = []
    weather = {(each.date, each.stay): each for each in trip.parts.info.weather} if trip.parts.info else {}
    for index, day in enumerate(trip.days):
        title = day.title or ("Travelling" if day.stay is None else trip.stays[day.stay].town.name)
        forecast = None if day.stay is None else weather.get((day.date, day.stay))
        rows.append(DayHead(index, day, title, trip.prose.day_notes.get(day.date, ""), forecast))
        numbers, part = stop_numbers(day), ""
        for stop in day.stops:
            begins, part = "" if stop.part_of_day == part else stop.part_of_day, stop.part_of_day
            rows.append(StopRow(index, day, stop, numbers.get(stop.id), begins, last=stop is day.stops[-1]))
        rows.append(DayFoot(index, day))
    return rows


def day_name(index: int, day: Day) -> str:
    return f"Day {index + 1}, {short_day(day.date)}"


def day_facts(day: Day, trip: Trip, units: str) -> str:
    cost = trip.cost.by_day.get(day.date) if trip.cost else None
    walked = day.walked_km
    return joined(
        short_day(day.date),
        f"about {money(cost, whole=True)}" if cost and cost.amount else "",
        f"{distance(walked, units)} on foot" if walked else "",
    )


def leg_words(leg: Leg, units: str) -> str:
    way = f"· {leg.name}" if leg.name else WAYS.get(leg.mode, f"by {leg.mode}")
    return joined(f"About {duration(leg.minutes)} {way}", distance(leg.km, units))


def stop_reason(stop: Stop) -> str:
    """Why it is in the plan, and then what it is."""
    description = stop.place.description if stop.place else ""
    return stop.why if description in stop.why else f"{stop.why} {description}".strip()


def stop_hours(stop: Stop) -> str:
    """Those of the day of the visit."""
    if not stop.hours:
        return ""
    return hours_on(stop.hours, stop.start.date()) + (" (assumed)" if stop.hours_assumed else "")


def stop_source(stop: Stop) -> str:
    return sentence_case(stop.source.name) if stop.source else ""
