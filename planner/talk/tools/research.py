"""The researcher gathers figures, and the chart maker says how to draw them. Neither takes a number from a model."""

from calendar import month_abbr
from collections.abc import Callable
from typing import Literal

from planner.agents.cards import web_search
from planner.services.http import ServiceError
from planner.services.tavily import dated_search
from planner.talk.calendar import day_name
from planner.talk.tools.finding import town_called, visits
from planner.talk.tools.guide import climate_of
from planner.talk.tools.tool import Ask, Tool, bulleted
from planner.talk.turn import Answer, Turn
from planner.trip.conversation import Chart, ChartKind, Figures, Series
from planner.trip.errors import Refusal
from planner.trip.plan import Day
from planner.trip.source import ESTIMATE, Link
from planner.trip.text import listed

Subject = Literal[
    "", "cost by day", "cost by category", "walking by day", "sights by day", "temperature by day", "rain by day",
    "rain by month", "temperature by month", "hotel prices",
]  # fmt: skip
MOST_SERIES = 6
MOST_RESULTS = 3
QUOTED_CHARACTERS = 300


def _by_day(turn: Turn, title: str, unit: str, value: Callable[[Day], float]) -> Figures:
    series = Series(name=title, values=tuple(map(value, turn.trip.days)), source=ESTIMATE)
    return Figures(title=title, unit=unit, labels=tuple(day_name(day.date) for day in turn.trip.days), series=(series,))


def _costs(turn: Turn, subject: Subject) -> Figures:
    cost = turn.trip.cost
    assert cost
    unit = cost.total.currency
    if subject == "cost by day":
        by_day = {day: float(money.amount) for day, money in cost.by_day.items()}
        return _by_day(turn, "Cost of each day", unit, lambda day: by_day.get(day.date, 0))
    series = Series(name="Planned", values=tuple(float(line.amount) for line in cost.lines), source=ESTIMATE)
    labels = tuple(line.category.capitalize() for line in cost.lines)
    return Figures(title="Cost by category", unit=unit, labels=labels, series=(series,))


def _weather(turn: Turn, subject: Subject) -> Figures:
    days = turn.trip.parts.info.weather if turn.trip.parts.info else ()
    if not days:
        raise Refusal("The weather could not be found for this trip.")
    if subject == "rain by day":
        title, unit, values = "Chance of rain", "%", {"Rain": [round(day.rain_chance * 100) for day in days]}
    else:
        warmth = turn.measures.warmth
        title, unit = "Temperature", warmth.name
        values = {
            "High": [round(warmth.of(day.high)) for day in days],
            "Low": [round(warmth.of(day.low)) for day in days],
        }
    series = tuple(Series(name=name, values=tuple(each), source=days[0].source) for name, each in values.items())
    return Figures(title=title, unit=unit, labels=tuple(day_name(day.date) for day in days), series=series)


def _climates(turn: Turn, subject: Subject, names: str) -> Figures:
    named = [town_called(turn, name.strip()) for name in names.split(",") if name.strip()]
    climates = {
        town.name: climate_of(turn, town) for town in (named or [s.town for s in turn.trip.stays])[:MOST_SERIES]
    }
    is_rain = subject == "rain by month"
    title, unit = (
        ("Rain by month", turn.measures.rain) if is_rain else ("Usual daily high by month", turn.measures.warmth)
    )
    series = (
        Series(
            name=name,
            values=tuple(round(unit.of(each), 1) for each in (c.rain if is_rain else c.high)),
            source=c.source,
        )
        for name, c in climates.items()
    )
    return Figures(title=title, unit=unit.name, labels=tuple(month_abbr[1:]), series=tuple(series))


def _hotel_prices(turn: Turn) -> Figures:
    hotels, rates, unit = turn.trip.parts.hotels, turn.trip.rates, turn.request.currency
    if not (hotels and rates):
        raise Refusal("No prices of beds are known for this trip.")
    series, styles = [], tuple(dict.fromkeys(bed.style for bed in hotels.stays[0].beds))
    for stay, lodging in list(zip(turn.trip.stays, hotels.stays, strict=True))[:MOST_SERIES]:
        beds = [next(bed for bed in lodging.beds if bed.style == style) for style in styles]
        values = tuple(float(rates.convert(bed.nightly.middle, unit).amount) if bed.nightly else 0 for bed in beds)
        series.append(Series(name=stay.town.name, values=values, source=beds[0].price_source))
    return Figures(title="A night's bed", unit=unit, labels=tuple(map(str.capitalize, styles)), series=tuple(series))


class GatherFigures(Tool):
    """Gather figures for the chart maker. For those by month, `towns` lists any towns, with commas between."""

    agent = "researcher"
    subject: Subject = ""
    towns: str = ""

    async def run(self, turn: Turn) -> Answer:
        figures = turn.figures = self._figures(turn)
        lines = (
            (f"{series.name}: " if series.name != figures.title else "")
            + ", ".join(
                f"{label} {value:,.4g}" if abs(value) < 100 else f"{label} {value:,.0f}"
                for label, value in zip(figures.labels, series.values, strict=True)
            )
            for series in figures.series
        )
        return Answer(bulleted(f"{figures.title}, in {figures.unit}:", lines), [s.source for s in figures.series])

    def _figures(self, turn: Turn) -> Figures:
        match self.subject:
            case "cost by day" | "cost by category":
                return _costs(turn, self.subject)
            case "walking by day":
                unit = turn.measures.distance
                return _by_day(turn, "Walking between stops", unit.name, lambda day: round(unit.of(day.walked_km), 1))
            case "sights by day":
                return _by_day(
                    turn, "Sights each day", "sights", lambda day: sum(s.kind == "sight" for s in visits(day))
                )
            case "temperature by day" | "rain by day":
                return _weather(turn, self.subject)
            case "rain by month" | "temperature by month":
                return _climates(turn, self.subject, self.towns)
            case "hotel prices":
                return _hotel_prices(turn)
        subjects = ["cost by day", "cost by category", "walking by day", "temperature by day", "rain by month"]
        raise Ask("subject", "I have no figures on that. Will one of these do", subjects)


class SearchWeb(Tool):
    """Search the web, when the traveller has turned look-ups on. What it finds is only ever quoted."""

    agent = "researcher"
    query: str

    async def run(self, turn: Turn) -> Answer:
        try:
            found = await dated_search(turn.web, self.query)
        except ServiceError as error:
            return Answer(f"I cannot search the web. {error}", links=[web_search("Search it yourself", self.query)])
        results = found.data[:MOST_RESULTS]
        lines = [f"{result.title}: {result.content[:QUOTED_CHARACTERS]}" for result in results]
        links = [Link(title=result.title, url=result.url) for result in results]
        text = bulleted("From the web, unchecked:", lines or ["Nothing was found."])
        return Answer(text, [found.source], links, quotes=True)


class DrawChart(Tool):
    """Draw the figures that the researcher has gathered. `series` picks some by name, with commas between."""

    agent = "chart"
    kind: ChartKind = "bar"
    series: str = ""

    async def run(self, turn: Turn) -> Answer:
        if turn.figures is None:
            raise Refusal("The researcher has gathered no figures to draw.")
        known = {series.name.lower(): series for series in turn.figures.series}
        names = [name.strip().lower() for name in self.series.split(",") if name.strip()] or list(known)
        if unknown := [name for name in names if name not in known]:
            raise Refusal(f"The figures have no series called {listed(unknown)}.")
        figures = turn.figures.but(series=tuple(known[name] for name in names))
        peaks = [f"{figures.labels[each.values.index(max(each.values))]} ({each.name})" for each in figures.series]
        peak = listed(peaks) if len(peaks) > 1 else peaks[0].rpartition(" (")[0]
        chart = Chart(kind=self.kind, figures=figures)
        return Answer(
            f"Here is the chart. The highest is {peak}.", [each.source for each in figures.series], chart=chart
        )
