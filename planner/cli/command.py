"""What the commands share: their options, and opening Waybook."""

import argparse
import gc
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeAlias

from planner.cli.terminal import complain, say, say_json
from planner.trip.errors import Refusal
from planner.trip.request import Form
from planner.trip.text import fold
from planner.trip.trip import Trip

if TYPE_CHECKING:
    from planner.app.waybook import Waybook

Options = argparse.Namespace
Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

FLAG_ALIASES = {"destinations": ("--to", "--destination"), "origin": ("--from",)}


def add_command(
    commands: Commands, name: str, run: Callable[[Options], Coroutine[None, None, None]], *, on_trip: bool = True
) -> argparse.ArgumentParser:
    """The function's docstring is the command's help."""
    parser = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.set_defaults(run=run)
    if on_trip:
        parser.add_argument("trip", metavar="TRIP", help="a trip's id, the start of its id, or its title")
    parser.add_argument("--json", action="store_true", help="print JSON alone on standard output")
    parser.add_argument("--model", metavar="MODEL", help="none, ollama:NAME or openrouter:NAME")
    parser.add_argument("--offline", action="store_true", help="open no connection except to Ollama")
    return parser


def add_form(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("fields of the request")
    for name, field in Form.model_fields.items():
        group.add_argument(
            f"--{name.replace('_', '-')}", *FLAG_ALIASES.get(name, ()), dest=name, help=field.description
        )


def form_from(options: Options) -> Form:
    return Form(**{name: getattr(options, name) for name in Form.model_fields})


@asynccontextmanager
async def opened(options: Options) -> AsyncIterator["Waybook"]:
    # LangGraph is imported late, so that --help is quick, and with the collector off, which saves a fifth of its time.
    gc.disable()
    from planner.app.waybook import Waybook
    from planner.services.models.chat import choose_model

    gc.freeze()
    gc.enable()
    app = await Waybook.open(model=choose_model(options.model) if options.model else None, offline=options.offline)
    try:
        for notice in app.notices:
            complain(notice)
        yield app
    finally:
        await app.close()


async def trip_id(app: "Waybook", words: str) -> str:
    trips = await app.trips()
    found = [trip for trip in trips if trip.id == words] or [
        trip for trip in trips if words and (trip.id.startswith(words.lower()) or fold(trip.title) == fold(words))
    ]
    if not found:
        raise Refusal(f"There is no trip “{words}”. `waybook trips` lists them.")
    if len(found) > 1:
        raise Refusal(f"“{words}” could be {len(found)} trips. Use an id: {', '.join(t.id for t in found[:10])}.")
    return found[0].id


def print_trip(trip: Trip, options: Options) -> None:
    if options.json:
        say_json(trip)
        return
    from planner.export.text import trip_text

    say(trip_text(trip))
    if trip.status != "ready":
        complain(f"This trip is not finished. To go on: waybook resume {trip.id}")
