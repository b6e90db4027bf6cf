"""Brings places and bookings into a trip in two steps, so that the traveller can confirm what was read."""

import asyncio
from pathlib import Path

from planner.app.waybook import Listener, Waybook
from planner.assist.bookings import read_bookings
from planner.export.formats import PARCEL
from planner.export.parcel import unpack
from planner.graph.view import trip_of
from planner.imports.comparing import Comparison
from planner.imports.contents import Item, Prose, gathered
from planner.imports.files import PASTED, read_file, read_pasted
from planner.imports.own import read_trip
from planner.imports.reading import Reading
from planner.services.models.errors import ModelError
from planner.store.errors import explained
from planner.trip.errors import Refusal
from planner.trip.place import Place
from planner.trip.saved import unpack_places
from planner.trip.trip import Trip


async def read_import(app: Waybook, id: str, file_or_text: Path | str) -> Reading:
    """Changes nothing. A path is a file, and a string is pasted text."""
    with explained(app.folder):
        state = await (await app.store.thread(id)).load()
        trip = await asyncio.to_thread(trip_of, state, id)
        if not trip.days:
            raise Refusal("This trip has no plan to import into yet. Resume it first.")
        items = await asyncio.to_thread(_items, file_or_text)
    source, read_by = file_or_text.name if isinstance(file_or_text, Path) else PASTED, ""
    if isinstance(items[0], Prose):
        items, read_by = await _read_by_model(app, items[0].text, source, trip)

    def compared() -> Reading:
        comparison = Comparison(trip, unpack_places(state.choices.saved), _guide_places(app, trip), app.today())
        return comparison.reading(source, items).but(read_by=read_by)

    return await asyncio.to_thread(compared)


async def apply_import(app: Waybook, id: str, reading: Reading, listen: Listener | None = None) -> Trip:
    """As one step of undo, or none when nothing is new."""
    return await app.change(id, *reading.changes, listen=listen) if reading.changes else await app.trip(id)


def _items(file_or_text: Path | str) -> list[Item]:
    if isinstance(file_or_text, str):
        return read_pasted(file_or_text)
    if file_or_text.suffix.lower() == PARCEL and file_or_text.is_file():
        return gathered(read_trip(trip_of(unpack(file_or_text).state, "")), file_or_text.name)
    return read_file(file_or_text)


def _guide_places(app: Waybook, trip: Trip) -> list[Place]:
    guides = filter(None, (app.library.guide_for(stay.town) for stay in trip.stays))
    return list({place.id: place for guide in guides for place in guide.places}.values())


async def _read_by_model(app: Waybook, text: str, source: str, trip: Trip) -> tuple[list[Item], str]:
    async with app.context() as context:
        model = context.kit.model
        if model is None:
            advice = context.model_problem or "Choose one, or import the original e-mail or its calendar file."
            raise Refusal(f"{source} has no booking markup, so only a model can read it. {advice}")
        try:
            return gathered(await read_bookings(model, text, trip.days[0].date), source), model.name
        except ModelError as error:
            raise Refusal(f"{source} could not be read. {error}") from error
