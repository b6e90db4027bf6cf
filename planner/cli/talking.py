"""The command that talks to a trip."""

from contextlib import suppress
from typing import TYPE_CHECKING

from planner.cli.command import Commands, Options, add_command, opened, trip_id
from planner.cli.terminal import ask, complain, say, say_json, someone_there
from planner.trip.conversation import AGENT_TITLES, Reply
from planner.trip.errors import Refusal
from planner.trip.trip import Trip

if TYPE_CHECKING:
    from planner.app.waybook import Waybook

NEW = "new"
GOODBYES = ("quit", "exit", "bye")


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "chat", chat)
    parser.add_argument("message", metavar="MESSAGE", nargs="*", help="with none, read messages line by line")


async def chat(options: Options) -> None:
    """Ask about a trip or change it, in your own words. "new" in place of TRIP begins one."""
    async with opened(options) as app:
        id = None if options.trip == NEW else await trip_id(app, options.trip)
        trip: Trip | None
        if options.message:
            trip = await _turn(app, id, " ".join(options.message), options)
        else:
            trip = await _turns(app, id, options)
        if trip and trip.days:
            await app.resume(trip.id)  # slow sources have their turn once the replies are out


async def _turns(app: "Waybook", id: str | None, options: Options) -> Trip | None:
    if someone_there():
        complain("Ask about the trip, or say what to change." if id else "Where would you like to go?", "Ctrl-D ends.")
    trip = None
    with suppress(EOFError):
        while (message := ask(">")).lower() not in GOODBYES:
            try:
                trip = await _turn(app, trip.id if trip else id, message, options) if message else trip
            except Refusal as refusal:
                complain(str(refusal))
    return trip


async def _turn(app: "Waybook", id: str | None, message: str, options: Options) -> Trip:
    from planner.app.talking import talk

    reply = await talk(app, id, message, wait=options.json)
    if id is None:
        complain(f"This is trip {reply.trip.id}.")
    if options.json:
        say_json({"agent": reply.agent, "reply": reply.reply, "trip": reply.trip})
    else:
        _print(reply)
    return reply.trip


def _print(reply: Reply) -> None:
    for message in reply.messages:
        assert message.speaker != "traveller"
        handed = f" (from the {AGENT_TITLES[message.handed_by].lower()})" if message.handed_by else ""
        say(f"{AGENT_TITLES[message.speaker]}{handed}: {message.text}", *message.footnotes)
