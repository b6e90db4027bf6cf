"""Wikivoyage's articles and dump, and what Wikidata knows of the places in them. Neither needs a key."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from planner.services.downloads import OnProgress
from planner.services.http import Service, ServiceError, Web
from planner.services.wire import SHAPE_ERRORS, unreadable
from planner.trip.location import Point
from planner.trip.value import Value

API = "/w/api.php"
DUMP = "/enwikivoyage/latest/enwikivoyage-latest-pages-articles.xml.bz2"
GAP_SECONDS = 0.3  # Wikimedia allows at best 200 requests a minute
NEVER = timedelta(0)  # the library keeps what was fetched, so a saved answer is never fresh
TITLES_A_CALL = 20  # the API takes 50, but articles reach 300 kB
ITEMS_A_CALL = 50
CLAIMS_A_CALL = 15  # an item's claims reach 400 kB
MOST_CONTINUATIONS = 10
SEARCH_METRES = 10_000  # the most that the API allows
MOST_NEARBY = 5
ITEM_ID = re.compile(r"Q[1-9]\d{0,10}")  # one malformed id fails a whole call
NEVER_IN_A_TITLE = re.compile(r"[|#<>\[\]{}]")


def _error_in(data: Any) -> str | None:
    return str(data["error"]["info"]) if data.get("error") else None


WIKIVOYAGE = Service("Wikivoyage", "https://en.wikivoyage.org", GAP_SECONDS, at_once=2, error_in=_error_in)
WIKIDATA = Service("Wikidata", "https://www.wikidata.org", GAP_SECONDS, at_once=1, error_in=_error_in)
DUMPS = Service("Wikimedia Downloads", "https://dumps.wikimedia.org", at_once=1, timeout_seconds=60)


class Article(Value):
    title: str
    revision: int
    revised: date | None
    text: str


async def articles(web: Web, titles: Iterable[str]) -> list[Article]:
    """Those that exist, with redirects followed."""
    wanted = [title for title in dict.fromkeys(titles) if not NEVER_IN_A_TITLE.search(title)]
    query = {"redirects": "1", "prop": "revisions", "rvprop": "content|ids|timestamp", "rvslots": "main"}
    found: dict[str, Article] = {}
    for batch in _batches(wanted, TITLES_A_CALL):
        with _expecting(WIKIVOYAGE):
            for page in await _query(web, query | {"titles": batch}, "pages"):
                if page.get("revisions"):
                    found[page["title"]] = _article(page["title"], page["revisions"][0])
    return list(found.values())


async def titles_near(web: Web, point: Point) -> list[str]:
    """The nearest first."""
    where = {"gscoord": f"{point.lat:.4f}|{point.lon:.4f}", "gsradius": str(SEARCH_METRES)}
    with _expecting(WIKIVOYAGE):
        found = await _query(web, {"list": "geosearch", "gslimit": str(MOST_NEARBY), **where}, "geosearch")
        return [str(page["title"]) for page in found]


async def subpages(web: Web, title: str) -> list[str]:
    query = {"list": "allpages", "apprefix": f"{title}/", "apfilterredir": "nonredirects", "aplimit": "max"}
    with _expecting(WIKIVOYAGE):
        return [str(page["title"]) for page in await _query(web, query, "allpages")]


async def languages(web: Web, items: Sequence[str]) -> dict[str, int]:
    """How many of Wikimedia's sites have a page about each item, which is a measure of its fame."""
    with _expecting(WIKIDATA):
        entities = await _entities(web, items, "sitelinks", ITEMS_A_CALL)
        return {item: len(entity["sitelinks"]) for item, entity in entities.items() if "sitelinks" in entity}


async def positions(web: Web, items: Sequence[str]) -> dict[str, Point]:
    with _expecting(WIKIDATA):
        entities = await _entities(web, items, "claims", CLAIMS_A_CALL)
        return {item: point for item, entity in entities.items() if (point := _position(entity))}


async def download_dump(web: Web, path: Path, on_progress: OnProgress) -> None:
    await web.download(DUMPS, DUMPS.url(DUMP), path, on_progress)


async def _query(web: Web, query: dict[str, str], result: str) -> list[Any]:
    found: list[Any] = []
    params = {"action": "query", "format": "json", "formatversion": "2", **query}
    onward: dict[str, str] = {}
    for _ in range(MOST_CONTINUATIONS):
        answer = await web.get_json(WIKIVOYAGE, WIKIVOYAGE.url(API), params | onward, fresh_for=NEVER)
        if answer.problem:  # an old answer would be stored under today's date
            raise ServiceError(answer.problem)
        found += answer.data["query"][result]
        if not (onward := answer.data.get("continue")):
            return found
    raise unreadable(WIKIVOYAGE)


async def _entities(web: Web, items: Sequence[str], props: str, size: int) -> dict[str, Any]:
    """By the id asked for, even where the item has since been merged into another."""
    found = {}
    for batch in _batches([item for item in dict.fromkeys(items) if ITEM_ID.fullmatch(item)], size):
        params = {"action": "wbgetentities", "format": "json", "ids": batch, "props": props}
        answer = await web.get_json(WIKIDATA, WIKIDATA.url(API), params, fresh_for=NEVER)
        for item, entity in answer.data["entities"].items():
            found[entity.get("redirects", {}).get("from", item)] = entity
    return found


def _article(title: str, revision: Any) -> Article:
    text = revision["slots"]["main"]["content"]
    return Article(title=title, revision=revision["revid"], revised=revision["timestamp"][:10], text=text)


def _position(entity: Any) -> Point | None:
    claims = (entity.get("claims") or {}).get("P625", ())
    usable = [claim for claim in claims if claim.get("rank") != "deprecated" and "datavalue" in claim["mainsnak"]]
    if not usable:
        return None
    value = max(usable, key=lambda claim: claim.get("rank") == "preferred")["mainsnak"]["datavalue"]["value"]
    return Point(lat=value["latitude"], lon=value["longitude"])


def _batches(names: Sequence[str], size: int) -> list[str]:
    return ["|".join(names[first : first + size]) for first in range(0, len(names), size)]


@contextmanager
def _expecting(service: Service) -> Iterator[None]:
    try:
        yield
    except SHAPE_ERRORS:
        raise unreadable(service) from None
