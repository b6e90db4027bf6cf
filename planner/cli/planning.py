"""The commands that plan and show trips."""

from typing import TYPE_CHECKING

from planner.cli.command import Commands, Options, add_command, add_form, form_from, opened, print_trip, trip_id
from planner.cli.progress import progress_shown
from planner.cli.terminal import ask, chosen, complain, question_text, say, say_json, someone_there
from planner.trip.errors import Refusal, Unclear
from planner.trip.request import Form
from planner.trip.trip import Trip, TripSummary

if TYPE_CHECKING:
    from planner.app.waybook import Waybook

PROMPTED_FIELDS = ("destinations", "origin", "start", "end", "adults", "children", "budget", "interests", "diet")


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "plan", plan, on_trip=False)
    parser.add_argument("request", metavar="REQUEST", nargs="*", help="where, when, who and how much, in your words")
    add_form(parser)
    add_command(commands, "trips", trips, on_trip=False)
    add_command(commands, "show", show)
    add_command(commands, "resume", resume).add_argument("--answer", help="to the question that the trip is waiting on")
    add_command(commands, "refresh", refresh)


async def plan(options: Options) -> None:
    """Plan a trip. With no request and no fields, ask for them."""
    text, form = " ".join(options.request), form_from(options)
    if not text.strip() and form == Form():
        form = _prompted_form()
    async with opened(options) as app:
        with progress_shown(app.steps) as listen:
            trip = await app.plan(text, form, listen)
        print_trip(await _with_answers(app, trip), options)


async def trips(options: Options) -> None:
    """List the saved trips."""
    async with opened(options) as app:
        summaries = await app.trips()
    if options.json:
        say_json(summaries)
    else:
        say(*map(_summary_line, summaries) if summaries else ['No trips yet. Try: waybook plan "3 days in Lisbon"'])


async def show(options: Options) -> None:
    """Print a saved trip."""
    async with opened(options) as app:
        print_trip(await app.trip(await trip_id(app, options.trip)), options)


async def resume(options: Options) -> None:
    """Finish a trip that was stopped, killed or left with a question."""
    async with opened(options) as app:
        with progress_shown(app.steps) as listen:
            trip = await app.resume(await trip_id(app, options.trip), listen)
            if trip.question and options.answer:
                trip = await app.answer(trip.id, chosen(trip.question, options.answer), listen)
        print_trip(await _with_answers(app, trip), options)


async def refresh(options: Options) -> None:
    """Run the specialists again, keeping your edits."""
    async with opened(options) as app:
        with progress_shown(app.steps) as listen:
            trip = await app.retry(await trip_id(app, options.trip), listen=listen)
        complain(trip.last_change)
        print_trip(trip, options)


def _summary_line(trip: TripSummary) -> str:
    dates = f"{trip.start} to {trip.end}" if trip.start else ""
    return f"{trip.id}  {dates:24}  {trip.status:10}  {trip.title}"


def _prompted_form() -> Form:
    if not someone_there():
        raise Refusal('Say where you want to go, as in: waybook plan "3 days in Lisbon in May"')
    complain("Press Enter to skip a field.")
    fields = {name: Form.model_fields[name] for name in PROMPTED_FIELDS}
    return Form(**{name: ask(f"{field.title} ({field.description}):") or None for name, field in fields.items()})


async def _with_answers(app: "Waybook", trip: Trip) -> Trip:
    while question := trip.question:
        if not someone_there():
            unclear = Unclear(question)
            unclear.add_note(f"To answer: waybook resume {trip.id} --answer ANSWER")
            raise unclear
        complain(question_text(question))
        reply = chosen(question, ask(">"))
        with progress_shown(app.steps) as listen:
            trip = await app.answer(trip.id, reply, listen)
    return trip
