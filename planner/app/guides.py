"""Looking after the place library. Cancelling a call leaves the library whole; a failure is a `Refusal`."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from planner.atlas import gazetteer
from planner.atlas.gazetteer import SAME_TOWN_KM
from planner.guides import finding, inventory
from planner.guides.fetching import fetch_again, fetch_town
from planner.guides.intake.worker import add_file_apart
from planner.guides.stored import Added, Headway, StoredGuide
from planner.services.http import ServiceError, Web
from planner.services.wikivoyage import download_dump
from planner.store.errors import explained
from planner.trip.errors import Refusal
from planner.trip.location import Location
from planner.trip.text import fold
from planner.trip.units import MEGABYTE

if TYPE_CHECKING:
    from planner.app.waybook import Waybook

OnProgress = Callable[[Headway], None]  # called on the event loop
DUMP = "wikivoyage.xml.bz2"
DOWNLOAD_SHARE = 0.3  # of the progress bar; reading the dump takes the rest
CLEAR_LEAD = 5  # times as prominent as its namesakes, for a bare name to mean that place
MOST_NAMESAKES_SHOWN = 6


def _unwatched(headway: Headway) -> None:
    pass


async def list_guides(app: "Waybook") -> list[StoredGuide]:
    """By name. If the stored ones cannot be read, the built-in ones are listed and `app.library.problem` says why."""

    def listed() -> list[StoredGuide]:
        guides = list(inventory.built_in_guides())
        with app.library.forgiving():
            guides += inventory.stored_guides(app.library.shelf)
        return sorted(guides, key=lambda guide: fold(guide.name))

    return await asyncio.to_thread(listed)


async def add_guides(app: "Waybook", file: Path, on_progress: OnProgress = _unwatched) -> Added:
    """From a guide pack or a Wikivoyage dump, plain or compressed."""
    return await add_file_apart(app.library.shelf, file, app.today(), on_progress)


async def fetch_guide(app: "Waybook", town: Location | str, on_progress: OnProgress = _unwatched) -> StoredGuide:
    """`town` may be a name as typed, such as "Ghent" or "Portland, Maine"."""
    place = await asyncio.to_thread(_town_named, app, town) if isinstance(town, str) else town
    if not await asyncio.to_thread(finding.is_compact, place):
        raise Refusal(f"{place.name} is too big for one guide. Name a town there.")
    async with _online(app) as web:
        await fetch_town(app.library, web, place, lambda text: on_progress(Headway(text=text)), refresh=True)
    found = await asyncio.to_thread(inventory.wikivoyage_guide, app.library.shelf, place)
    if not found:
        raise Refusal(f"Wikivoyage has no guide to {place.label}.")
    return found


async def update_guide(app: "Waybook", id: str, on_progress: OnProgress = _unwatched) -> None:
    guide = next((guide for guide in await list_guides(app) if guide.id == id), None)
    if guide is None or guide.tier != "wikivoyage":
        raise Refusal("Only a stored Wikivoyage guide can be updated.")
    async with _online(app) as web:
        await fetch_again(app.library, web, guide.name, lambda text: on_progress(Headway(text=text)))


async def remove_guide(app: "Waybook", id: str) -> None:
    """With its districts. Trips keep the places that they already hold."""
    await asyncio.to_thread(inventory.remove, app.library.shelf, id)


async def download_world(app: "Waybook", on_progress: OnProgress = _unwatched) -> Added:
    """All of Wikivoyage. After a stop or a failure, calling again goes on with what was downloaded."""
    dump = app.folder / DUMP

    def downloaded(done: int, total: int | None) -> None:
        text = f"Downloaded {done // MEGABYTE}" + (f" of {total // MEGABYTE} MB" if total else " MB")
        on_progress(Headway(text=text, fraction=DOWNLOAD_SHARE * done / total if total else None))

    def read(headway: Headway) -> None:
        on_progress(headway.but(fraction=DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * (headway.fraction or 0)))

    with explained(app.folder), _only_download(dump):
        if not dump.exists():
            async with _online(app) as web:
                await download_dump(web, dump, downloaded)
        try:
            added = await add_guides(app, dump, read)
        except Refusal:
            dump.unlink()  # or a damaged download would be tried for ever
            raise
        dump.unlink()
    return added


@contextmanager
def _only_download(dump: Path) -> Iterator[None]:
    try:
        lock = FileLock(dump.with_suffix(".lock"), mode=0o600).acquire(blocking=False)
    except Timeout:
        raise Refusal("Wikivoyage is already being downloaded.") from None
    with lock:
        yield


@asynccontextmanager
async def _online(app: "Waybook") -> AsyncIterator[Web]:
    async with app.web() as web:
        if not web.online:
            raise Refusal("Online look-ups are off, so Wikivoyage was not asked. Turn them on in Preferences first.")
        try:
            yield web
        except ServiceError as error:
            raise Refusal(str(error)) from error


def _town_named(app: "Waybook", words: str) -> Location:
    name, *within = (part.strip() for part in words.split(","))

    def fits(town: Location) -> bool:
        around = {fold(part) for part in (town.admin, town.country, gazetteer.admin_code(town))}
        return all(
            fold(part) in around or any(area.kind == "country" for area in gazetteer.find(part, town.country))
            for part in within
        )

    found = [match for match in gazetteer.matches(name) if fits(match.location)]
    towns = [match.location for match in found if match.prominence * CLEAR_LEAD > found[0].prominence]
    towns = [town for town in towns if finding.is_compact(town)] or towns[:1]
    towns = towns or [town for town in app.library.locate(name) if fits(town)]
    if not towns:
        raise Refusal(f"Waybook knows no place called “{words}”.")
    if any(town.km_to(towns[0]) > SAME_TOWN_KM for town in towns):
        labels = "; ".join(town.label for town in towns[:MOST_NAMESAKES_SHOWN])
        raise Refusal(f"“{words}” could be several places. Give one of: {labels}.")
    return towns[0]
