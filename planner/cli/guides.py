"""The commands that look after the place library."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from planner.cli.command import Commands, Options, add_command, opened
from planner.cli.terminal import complain, say, say_json
from planner.guides.stored import Added, Headway, StoredGuide
from planner.trip.errors import Refusal
from planner.trip.text import counted, fold

SECONDS_BETWEEN_LINES = 2


def add_commands(commands: Commands) -> None:
    about = "List, add, fetch and remove guides."
    actions = commands.add_parser("guides", help=about, description=about).add_subparsers(
        required=True, metavar="ACTION"
    )
    add_command(actions, "list", list_all, on_trip=False)
    add_command(actions, "add", add, on_trip=False).add_argument("file", metavar="FILE", type=Path)
    add_command(actions, "fetch", fetch, on_trip=False).add_argument("name", metavar="NAME", nargs="+")
    add_command(actions, "remove", remove, on_trip=False).add_argument("name", metavar="NAME", nargs="+")
    add_command(actions, "download", download, on_trip=False)


async def list_all(options: Options) -> None:
    """List the built-in and stored guides."""
    from planner.app.guides import list_guides

    async with opened(options) as app:
        guides = await list_guides(app)
    if app.library.problem:
        complain(app.library.problem)
    if options.json:
        say_json(guides)
    else:
        say(*map(_line, guides))


async def add(options: Options) -> None:
    """Add a guide pack or a Wikivoyage XML dump, plain or compressed."""
    from planner.app.guides import add_guides

    async with opened(options) as app:
        _print_added(await add_guides(app, options.file.expanduser(), _paced()), options)


async def fetch(options: Options) -> None:
    """Fetch or update a town's guide from Wikivoyage, such as "Ghent" or "Portland, Maine"."""
    from planner.app.guides import fetch_guide

    async with opened(options) as app:
        guide = await fetch_guide(app, " ".join(options.name), lambda headway: complain(headway.text))
    if options.json:
        say_json(guide)
    else:
        say(f"Stored {guide.name}: {counted(guide.places, 'place')} on {counted(guide.pages, 'page')}.")


async def remove(options: Options) -> None:
    """Remove a stored guide, by its name or id."""
    from planner.app.guides import list_guides, remove_guide

    async with opened(options) as app:
        guide = _stored_as(" ".join(options.name), await list_guides(app))
        await remove_guide(app, guide.id)
    complain(f"Removed {guide.name}.")
    if options.json:
        say_json(guide)


async def download(options: Options) -> None:
    """Download all of Wikivoyage, about 130 MB. Run it again to go on after a stop."""
    from planner.app.guides import download_world

    async with opened(options) as app:
        _print_added(await download_world(app, _paced()), options)


def _stored_as(words: str, guides: Sequence[StoredGuide]) -> StoredGuide:
    named = [guide for guide in guides if fold(words) in (fold(guide.name), fold(guide.name.partition("(")[0]))]
    stored = [guide for guide in guides if guide.id == words and guide.tier != "built-in"]
    stored = stored or [guide for guide in named if guide.tier != "built-in"]
    if named and not stored:
        raise Refusal(f"The guide to {named[0].name} is built in, and cannot be removed.")
    if not stored:
        raise Refusal(f"There is no stored guide “{words}”. `waybook guides list` lists them.")
    if len(stored) > 1:
        raise Refusal(f"“{words}” could be {len(stored)} guides. Use an id: {' '.join(g.id for g in stored)}")
    return stored[0]


def _line(guide: StoredGuide) -> str:
    size = f"{max(guide.size // 1000, 1):,} kB"
    return f"{guide.name:<36} {guide.country}  {guide.tier:<10} {guide.places:>5} places {size:>9}  {guide.kept or ''}"


def _print_added(added: Added, options: Options) -> None:
    if options.json:
        say_json(added)
    else:
        say(*added.lines)


def _paced() -> Callable[[Headway], None]:
    due = time.monotonic() + SECONDS_BETWEEN_LINES

    def show(headway: Headway) -> None:
        nonlocal due
        if time.monotonic() >= due:
            complain(headway.text if headway.fraction is None else f"{headway.fraction:4.0%}  {headway.text}")
            due = time.monotonic() + SECONDS_BETWEEN_LINES

    return show
