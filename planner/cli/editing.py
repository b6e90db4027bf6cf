"""The commands that change a trip. They make the same values as dragging does."""

import argparse
from collections.abc import Iterator
from datetime import date, time
from typing import TYPE_CHECKING

from planner.cli.command import Commands, Options, add_command, add_form, form_from, opened, trip_id
from planner.cli.progress import progress_shown
from planner.cli.terminal import say, say_json
from planner.guides.naming import named
from planner.trip.change import (
    Add,
    AnotherVersion,
    Change,
    ChooseHotel,
    Move,
    Pin,
    Remove,
    ReplanDay,
    Revise,
    SetLength,
    Swap,
)
from planner.trip.errors import Refusal
from planner.trip.place import Place
from planner.trip.plan import Stop
from planner.trip.request import Form
from planner.trip.text import listed
from planner.trip.trip import Trip

if TYPE_CHECKING:
    from planner.app.waybook import Waybook


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "change", change)
    for flag, text in {
        "--add": "a place from the guide",
        "--remove": "a stop",
        "--move": "a stop, to --day or --at",
        "--swap": "a stop, for something similar nearby",
        "--pin": "a stop, so that replanning leaves it alone",
        "--unpin": "a stop",
        "--lengthen": "a stop, to --minutes",
        "--hotel": "a hotel or neighbourhood to sleep in",
    }.items():
        parser.add_argument(flag, metavar="NAME", action="append", default=[], help=text)
    parser.add_argument("--day", help="for --add and --move: a day's number, or its date as YYYY-MM-DD")
    parser.add_argument("--at", type=_clock, metavar="HH:MM", help="for --add and --move")
    parser.add_argument("--minutes", type=int, help="for --lengthen")
    parser.add_argument("--replan", metavar="DAY", help="plan one day again")
    parser.add_argument("--another", action="store_true", help="plan another version of the whole trip")
    parser.add_argument("--overrule", action="store_true", help="accept a conflict, and show it on the stop")
    add_form(parser)
    add_command(commands, "undo", undo)
    add_command(commands, "redo", redo)


async def change(options: Options) -> None:
    """Change a trip's stops, or the fields of its request."""
    async with opened(options) as app:
        trip = await app.trip(await trip_id(app, options.trip))
        changes = [*_to_the_trip(trip, options), *_to_stops(trip, options)]
        changes += [await _addition(app, trip, name, options) for name in options.add]
        if not changes:
            raise Refusal("Say what to change. `waybook change --help` lists the ways.")
        with progress_shown(app.steps) as listen:
            trip = await app.change(trip.id, *changes, overrule=options.overrule, listen=listen)
    _report(trip, options)


async def undo(options: Options) -> None:
    """Take back the last change."""
    async with opened(options) as app:
        _report(await app.undo(await trip_id(app, options.trip)), options)


async def redo(options: Options) -> None:
    """Make an undone change again."""
    async with opened(options) as app:
        _report(await app.redo(await trip_id(app, options.trip)), options)


def _report(trip: Trip, options: Options) -> None:
    if options.json:
        say_json(trip)
    else:
        say(trip.last_change)


def _to_the_trip(trip: Trip, options: Options) -> Iterator[Change]:
    if (form := form_from(options)) != Form():
        yield Revise(form=form)
    lodgings = trip.parts.hotels.stays if trip.parts.hotels else ()
    beds = [(bed.place, stay) for stay, lodging in enumerate(lodgings) for bed in lodging.beds]
    for name in options.hotel:
        place = _one(name, [place for place, _ in beds], "among the places to stay")
        yield ChooseHotel(stay=next(stay for each, stay in beds if each is place), place=place)
    if options.another:
        yield AnotherVersion()


def _to_stops(trip: Trip, options: Options) -> Iterator[Change]:
    yield from (Remove(stop=_stop(trip, name).id) for name in options.remove)
    yield from (Swap(stop=_stop(trip, name).id) for name in options.swap)
    for stop in (_stop(trip, name) for name in options.move):
        yield Move(stop=stop.id, day=_day(trip, options.day) if options.day else stop.start.date(), at=options.at)
    for name in options.lengthen:
        try:
            yield SetLength(stop=_stop(trip, name).id, minutes=options.minutes)
        except ValueError:
            raise Refusal("--lengthen needs --minutes, from 10 to 960.") from None
    yield from (Pin(stop=_stop(trip, name).id) for name in options.pin)
    yield from (Pin(stop=_stop(trip, name).id, pinned=False) for name in options.unpin)
    if options.replan:
        yield ReplanDay(day=_day(trip, options.replan))


async def _addition(app: "Waybook", trip: Trip, name: str, options: Options) -> Add:
    known = [place for stay in range(len(trip.stays)) for place in await app.search_places(trip.id, stay, "")]
    place = _one(name, [place for place in known if place.role != "stay"], "in the guide")
    return Add(place=place, day=_day(trip, options.day) if options.day else None, at=options.at)


def _stop(trip: Trip, name: str) -> Stop:
    stops = [stop for day in trip.days for stop in day.stops if not stop.fixed]
    if by_id := [stop for stop in stops if stop.id == name]:
        return by_id[0]
    place = _one(name, [stop.place for stop in stops if stop.place and stop.place.role != "stay"], "in the plan")
    return next(stop for stop in stops if stop.place is place)


def _one(name: str, places: list[Place], where: str) -> Place:
    found = named(name, places)
    if not found:
        raise Refusal(f"There is no “{name}” {where}.")
    if len({place.id for place in found}) > 1:
        raise Refusal(f"“{name}” could be {listed((place.name for place in found), 'or')}.")
    return found[0]


def _day(trip: Trip, text: str) -> date:
    for number, day in enumerate(trip.days, 1):
        if text in (str(number), day.date.isoformat()):
            return day.date
    raise Refusal(f"“{text}” is not a day of this trip. Give a number from 1 to {len(trip.days)}, or YYYY-MM-DD.")


def _clock(text: str) -> time:
    try:
        return time.fromisoformat(text.zfill(5))
    except ValueError:
        raise argparse.ArgumentTypeError(f"“{text}” is not a time such as 14:30") from None
