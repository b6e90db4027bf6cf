"""Web pages worth reading, for the specialists that search the web."""

from collections.abc import Iterable

from planner.agents.desk import Desk
from planner.agents.specialist import Option, Task, Tool
from planner.services.tavily import TAVILY, dated_search
from planner.trip.parts import Advice
from planner.trip.section import Card
from planner.trip.source import Link

MOST_PAGES = 3


async def pages_about(query: str, place: str, desk: Desk) -> list[Advice]:
    found = await desk.look_up(TAVILY, dated_search, query)
    if found is None:
        return []
    return [
        Advice(
            town=place,
            topic=f"From the web: {page.title}",
            text=page.content,
            source=found.source.but(url=page.url),
            links=(Link(title="Read the page", url=page.url),),
        )
        for page in found.data[:MOST_PAGES]
    ]


def advice_card(advice: Advice) -> Card:
    return Card(group=advice.town, title=advice.topic, text=advice.text, links=advice.links, source=advice.source)


def advice_options(advice: Iterable[Advice], stay: int) -> list[Option]:
    return [Option(advice_card(each), stay) for each in advice]


def web_tool(task: Task, desk: Desk) -> Tool:
    async def search(stay: int, words: str) -> list[Option]:
        town = task.towns[stay]
        return advice_options(await pages_about(f"{words} {town.name}, {town.country_name}", town.name, desk), stay)

    return Tool("search_web", "Search the web about a town.", search, needs=TAVILY)
