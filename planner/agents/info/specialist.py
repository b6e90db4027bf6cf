"""The sub-graph that joins weather, packing and advice, and their section."""

import asyncio
from functools import cache
from itertools import groupby

from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from planner.agents.cards import facts
from planner.agents.desk import Desk
from planner.agents.info.advice import about_the_country, about_the_town
from planner.agents.info.packing import for_the_days, for_the_trip
from planner.agents.info.weather import cautions, expected_weather
from planner.agents.reading import advice_card, pages_about, web_tool
from planner.agents.specialist import Advisor, Found, Specialist, Task, Tool
from planner.trip.journey import Stay
from planner.trip.parts import Advice, Conditions, DayWeather, Info
from planner.trip.section import Card, Section
from planner.trip.trip import Trip
from planner.trip.value import Value

TITLE = "Weather and tips"


class InfoState(Value):
    task: Task
    info: Info = Info()


async def weather(state: InfoState, runtime: Runtime[Desk]) -> dict[str, Info]:
    desk, stays = runtime.context, state.task.stays
    desk.tell("Finding the weather")
    found = await asyncio.gather(*(expected_weather(stay, index, desk) for index, stay in enumerate(stays)))
    days = tuple({day.date: day for each in found for day in each}.values())
    return {"info": state.info.but(weather=days, cautions=cautions(days, stays))}


async def packing(state: InfoState, runtime: Runtime[Desk]) -> dict[str, Info]:
    runtime.context.tell("Making a packing list")
    return {"info": state.info.but(packing=for_the_trip(state.task.request, state.task.towns, state.info.weather))}


async def advice(state: InfoState, runtime: Runtime[Desk]) -> dict[str, Info]:
    desk, task = runtime.context, state.task
    found = [each for town in await asyncio.gather(*(_about(stay, desk) for stay in task.stays)) for each in town]
    found += [each for town in task.towns for each in about_the_country(town.country)]
    return {"info": state.info.but(advice=tuple(dict.fromkeys(found)))}


async def _about(stay: Stay, desk: Desk) -> list[Advice]:
    query = f"practical tips and local customs for visitors to {stay.town.label}"
    guide, pages = await asyncio.gather(desk.fetched_guide(stay), pages_about(query, stay.town.name, desk))
    return [*about_the_town(stay.town, guide), *pages]


@cache
def sub_graph() -> CompiledStateGraph[InfoState, Desk, InfoState, InfoState]:
    graph = StateGraph(InfoState, context_schema=Desk).add_sequence([weather, packing, advice])
    # Its steps are too quick to be worth resuming one by one.
    return graph.add_edge(START, "weather").compile(checkpointer=False)


async def find(task: Task, desk: Desk) -> Found[Info]:
    info: Info = (await sub_graph().ainvoke(InfoState(task=task), context=desk))["info"]
    low, high = min(day.low for day in info.weather), max(day.high for day in info.weather)
    return Found(info, f"{low:.0f} to {high:.0f} °C", tuple(day.source for day in info.weather))


def tools(info: Info, task: Task, desk: Desk) -> list[Tool]:
    return [web_tool(task, desk)]


def follow(info: Info, trip: Trip) -> Info:
    return info.but(packing=info.packing + for_the_days(trip.days))


def present(info: Info, trip: Trip) -> Section:
    cards = [_weather_card(list(days), trip) for _, days in groupby(info.weather, lambda day: (day.stay, day.source))]
    packing = tuple((item.name, item.why) for item in info.packing)
    cards.append(Card(group="Packing", title="Packing list", facts=packing))
    for _, group in groupby(info.advice, lambda each: (each.town, each.topic)):
        first, *rest = group
        text = "\n".join(each.text for each in (first, *rest))
        cards.append(advice_card(first.but(text=text)))
    return Section(name="info", title=TITLE, note=" ".join(info.cautions), cards=tuple(cards))


def _weather_card(days: list[DayWeather], trip: Trip) -> Card:
    first, last = days[0], days[-1]
    forecast = [(f"{day.date:%a %d %b}", _day_in_words(day)) for day in days if day.source.kind in ("live", "saved")]
    return Card(
        group="Weather",
        title=trip.stays[first.stay].town.name,
        subtitle=f"{first.date:%d %b}" + (f" to {last.date:%d %b}" if len(days) > 1 else ""),
        facts=facts(
            ("Days up to", f"{max(day.high for day in days):.0f} °C"),
            ("Nights down to", f"{min(day.low for day in days):.0f} °C"),
            ("Chance of rain a day", f"{sum(day.rain_chance for day in days) / len(days):.0%}"),
            *forecast,
        ),
        source=first.source,
    )


def _day_in_words(day: DayWeather) -> str:
    def words(conditions: Conditions) -> str:
        return f"{conditions.low:.0f} to {conditions.high:.0f} °C, {conditions.rain_chance:.0%} rain"

    return "; ".join(f"{part} {words(each)}" for part, each in day.parts.items()) or words(day)


INFO = Specialist(
    name="info",
    title=TITLE,
    part=Info,
    reads=frozenset({"origin", "children", "diet", "purpose", "start", "end"}),
    find=find,
    advisor=Advisor("You find the few pages of practical advice that this traveller should read.", tools),
    follow=follow,
    present=present,
)
