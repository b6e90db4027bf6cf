"""Fetches a town's Wikivoyage article and district pages, and keeps them for use offline."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, timedelta

from planner.atlas.gazetteer import SAME_TOWN_KM
from planner.atlas.keys import name_key
from planner.guides import finding
from planner.guides.library import Library
from planner.guides.page import WIKIVOYAGE, Listing, Page
from planner.services import wikivoyage
from planner.services.http import ServiceError, Web
from planner.trip.errors import Refusal
from planner.trip.location import Location, Point
from planner.trip.text import counted

Tell = Callable[[str], None]

FRESH_FOR = timedelta(days=30)
MOST_DISTRICTS = 80
DISTRICT_LEVELS = 2  # New York has Manhattan, which has districts of its own
MOST_WEIGHED = 300  # sights whose fame Wikidata is asked for
MOST_PLACED = 45  # sights whose missing position it is asked for


async def fetch_town(library: Library, web: Web, town: Location, tell: Tell, *, refresh: bool = False) -> None:
    """Does nothing if the town was looked up lately. Having no article is no failure; any other is a `ServiceError`."""
    today = date.today()
    if not refresh and await asyncio.to_thread(_is_fresh, library, town, today):
        return
    tell(f"Looking for {town.name} on Wikivoyage")
    page = await _own_page(web, town)
    pages = await _completed(web, page, tell) if page else []
    await asyncio.to_thread(_keep, library, pages, today, town)


async def fetch_again(library: Library, web: Web, title: str, tell: Tell) -> None:
    tell(f"Fetching {title} from Wikivoyage")
    found = await _pages(web, [title])
    if not found:
        raise ServiceError(f"Wikivoyage no longer has a guide called “{title}”. The stored one is kept.")
    await asyncio.to_thread(_keep, library, await _completed(web, found[0], tell), date.today())


def _is_fresh(library: Library, town: Location, today: date) -> bool:
    """A pack's page does not count: it is of unknown age, and may lack its districts."""
    with suppress(Refusal):
        own = finding.pages_of(library.shelf, town)[:1]
        kept = [date.fromisoformat(e.kept) for e in own if e.site == WIKIVOYAGE and e.origin != "pack"]
        return any(day and today - day < FRESH_FOR for day in (*kept, library.shelf.searched(town.label)))
    return False


def _keep(library: Library, pages: Sequence[Page], today: date, town: Location | None = None) -> None:
    try:
        library.shelf.set_aside_if_damaged()
        library.shelf.keep(map(finding.with_country, pages), "fetched", today)
        if town:
            library.shelf.note_search(town.label, today)
    except Refusal as refusal:
        raise ServiceError(str(refusal)) from refusal


async def _own_page(web: Web, town: Location) -> Page | None:
    """Namesakes are told apart in brackets, so the likely titles are tried at once, and position decides."""
    brackets = [word for word in ("city", town.admin, town.country_name) if word]
    named = await _pages(web, [town.name, *(f"{town.name} ({word})" for word in brackets)])
    if close := [page for page in named if town.km_to(page) <= SAME_TOWN_KM]:
        return min(close, key=town.km_to)
    nearby = await _pages(web, await wikivoyage.titles_near(web, town))
    namesakes = [page for page in nearby if name_key(page.name) == name_key(town.name)]
    central = [page for page in nearby if town.km_to(page) <= finding.SAME_CENTRE_KM]
    return min(namesakes or central, key=lambda page: (bool(page.city), town.km_to(page)), default=None)


async def _completed(web: Web, city: Page, tell: Tell) -> list[Page]:
    pages = {city.title: city}
    parents = [city]
    for _ in range(DISTRICT_LEVELS):
        titles = []
        for parent in (page for page in parents if page.districts):
            below = [] if "/" in parent.title else await wikivoyage.subpages(web, parent.title)
            titles += [*parent.districts, *below]
        titles = [title for title in dict.fromkeys(titles) if title not in pages][: MOST_DISTRICTS + 1 - len(pages)]
        if titles:
            tell(f"Fetching {counted(len(titles), 'district')} of {city.name}")
        parents = [page for page in await _pages(web, titles) if city.km_to(page) <= finding.DISTRICT_KM]
        pages |= {page.title: page for page in parents}
    return await _with_wikidata(web, list(pages.values()), tell)


async def _pages(web: Web, titles: Iterable[str]) -> list[Page]:
    return await asyncio.to_thread(_destinations_among, await wikivoyage.articles(web, titles))


def _destinations_among(articles: Sequence[wikivoyage.Article]) -> list[Page]:
    from planner.guides.intake.wikitext import read_article  # the parser stays out of start-up

    pages = []
    for article in articles:
        with suppress(ValueError):
            pages.append(read_article(article))
    return pages


async def _with_wikidata(web: Web, pages: list[Page], tell: Tell) -> list[Page]:
    """A guide is usable without it, so its failure is only mentioned."""
    sights = [each for page in pages for each in page.listings if each.wikidata and each.kind in ("see", "do")]
    sights.sort(key=lambda sight: sight.kind != "see")
    if not sights:
        return pages
    tell(f"Asking Wikidata about {counted(len(sights[:MOST_WEIGHED]), 'sight')}")
    fame: dict[str, int] = {}
    positions: dict[str, Point] = {}
    try:
        fame = await wikivoyage.languages(web, [sight.wikidata for sight in sights[:MOST_WEIGHED]])
        unplaced = sorted((s.wikidata for s in sights if not s.point), key=lambda item: -fame.get(item, 0))
        positions = await wikivoyage.positions(web, unplaced[:MOST_PLACED])
    except ServiceError as error:
        tell(f"{error} The sights are ranked without it.")

    def informed(listing: Listing) -> Listing:
        point = listing.point or positions.get(listing.wikidata)
        return listing.but(languages=fame.get(listing.wikidata), **dict(point or ()))

    return [page.but(listings=tuple(map(informed, page.listings))) for page in pages]
