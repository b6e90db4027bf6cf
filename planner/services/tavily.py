"""Web search through Tavily. What it finds is anybody's text, so it is only ever data."""

from datetime import timedelta
from typing import Any

from planner.services.fetched import Fetched, each, fetched, line, with_key
from planner.services.http import Service, Web
from planner.trip.source import Source, web_address
from planner.trip.value import Value

FRESH_FOR = timedelta(days=7)
MOST_RESULTS = 5
QUERY_CHARACTERS = 400
CONTENT_CHARACTERS = 600
PLAN_LIMITS = (432, 433)
CREDIT = Source(kind="live", name="web search by Tavily")


def _error_in(data: Any) -> str | None:
    if "detail" in data:
        return str(data["detail"]["error"])
    return None if isinstance(data["results"], list) else "no results"


TAVILY = Service(
    "Tavily", "https://api.tavily.com", error_in=_error_in, is_spent_quota=lambda status, _: status in PLAN_LIMITS
)


class Result(Value):
    title: str
    url: str
    content: str


async def search(web: Web, query: str) -> list[Result]:
    """Raises `ServiceError`, also when look-ups are off or there is no key."""
    return (await dated_search(web, query)).data


async def dated_search(web: Web, query: str) -> Fetched[list[Result]]:
    body = {"query": line(query, QUERY_CHARACTERS), "search_depth": "basic", "max_results": MOST_RESULTS}
    async with with_key(web, TAVILY) as (web, key):
        headers = {"Authorization": f"Bearer {key}"}
        answer = await web.post_json(TAVILY, TAVILY.url("/search"), body, headers=headers, fresh_for=FRESH_FOR)
    return fetched(TAVILY, answer, CREDIT, lambda data, _: each(data["results"], _result))


def _result(item: Any) -> Result | None:
    url = web_address(item["url"])
    if url is None:
        return None
    return Result(title=line(item["title"]) or url, url=url, content=line(item["content"], CONTENT_CHARACTERS))
