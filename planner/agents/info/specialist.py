"""The sub-graph that joins weather, packing and advice, and their section."""

from functools import cache
from itertools import groupby

from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from planner.agents.cards import facts
from planner.agents.desk import Desk
from planner.agents.info.advice import about_the_country, about_the_town
from planner.agents.info.packing import for_the_days, for_the_trip
from planner.agents.info.weather import cautions, typical_weather
from planner.agents.specialist import Found, Specialist, Task
from planner.trip.parts import DayWeather, Info
from planner.trip.section import Card, Section
from planner.trip.trip import Trip
from planner.trip.value import Value

TITLE = "Weather and tips"


class InfoState(Value):
    task: Task
    info: Info = Info()


async def weather(state: InfoState, runtime: Runtime[Desk]) -> dict[str, Info]:
    desk, stays = runtime.context, state.task.stays
    by_date: dict[object, DayWeather] = {}
    for index, stay in enumerate(stays):
        guide = await desk.guide(stay)
        desk.tell(f"Finding the weather in {stay.town.name}")
        by_date |= {day.date: day for day in typical_weather(stay, index, guide)}
    days = tuple(by_date.values())
    return {"info": state.info.but(weather=days, cautions=cautions(days, stays))}


async def packing(state: InfoState, runtime: Runtime[Desk]) -> dict[str, Info]:
    runtime.context.tell("Making a packing list")
    return {"info": state.info.but(packing=for_the_trip(state.task.request, state.task.towns, state.info.weather))}


async def advice(state: InfoState, runtime: Runtime[Desk]) -> dict[str, Info]:
    desk, task = runtime.context, state.task
    found = [each for stay in task.stays for each in about_the_town(stay.town, await desk.guide(stay))]
    found += [each for town in task.towns for each in about_the_country(town.country)]
    return {"info": state.info.but(advice=tuple(dict.fromkeys(found)))}


@cache
def sub_graph() -> CompiledStateGraph[InfoState, Desk, InfoState, InfoState]:
    graph = StateGraph(InfoState, context_schema=Desk).add_sequence([weather, packing, advice])
    # Its steps are too quick to be worth resuming one by one.
    return graph.add_edge(START, "weather").compile(checkpointer=False)


async def find(task: Task, desk: Desk) -> Found[Info]:
    info: Info = (await sub_graph().ainvoke(InfoState(task=task), context=desk))["info"]
    low, high = min(day.low for day in info.weather), max(day.high for day in info.weather)
    return Found(info, f"{low:.0f} to {high:.0f} °C", tuple(day.source for day in info.weather))


def follow(info: Info, trip: Trip) -> Info:
    return info.but(packing=info.packing + for_the_days(trip.days))


def present(info: Info, trip: Trip) -> Section:
    cards = [_weather_card(list(days), trip) for _, days in groupby(info.weather, lambda day: (day.stay, day.source))]
    packing = tuple((item.name, item.why) for item in info.packing)
    cards.append(Card(group="Packing", title="Packing list", facts=packing))
    for (town, topic), group in groupby(info.advice, lambda each: (each.town, each.topic)):
        first, *rest = group
        text = "\n".join(each.text for each in (first, *rest))
        cards.append(Card(group=town, title=topic, text=text, links=first.links, source=first.source))
    return Section(name="info", title=TITLE, note=" ".join(info.cautions), cards=tuple(cards))


def _weather_card(days: list[DayWeather], trip: Trip) -> Card:
    first, last = days[0], days[-1]
    return Card(
        group="Weather",
        title=trip.stays[first.stay].town.name,
        subtitle=f"{first.date:%d %b}" + (f" to {last.date:%d %b}" if len(days) > 1 else ""),
        facts=facts(
            ("Days up to", f"{max(day.high for day in days):.0f} °C"),
            ("Nights down to", f"{min(day.low for day in days):.0f} °C"),
            ("Chance of rain a day", f"{sum(day.rain_chance for day in days) / len(days):.0%}"),
        ),
        source=first.source,
    )


INFO = Specialist(
    name="info",
    title=TITLE,
    part=Info,
    reads=frozenset({"origin", "children", "diet", "purpose", "start", "end"}),
    find=find,
    follow=follow,
    present=present,
)
