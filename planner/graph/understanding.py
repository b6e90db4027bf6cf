"""The steps that turn words into a request and a route."""

import asyncio
from contextlib import AbstractContextManager, suppress
from functools import cache

from langgraph.types import interrupt

from planner.agents.desk import within
from planner.assist.reading import read_rest
from planner.atlas.countries import countries
from planner.atlas.money import rates
from planner.graph.context import Context, Turn
from planner.graph.exchange import send_for_rates
from planner.graph.state import TripState, Update
from planner.reading.form import assumed_fields, form_of
from planner.reading.namesakes import UnknownPlace, also_knowing
from planner.reading.request import Nowhere, read_request, unread_words
from planner.schedule.route.stays import plan_stays
from planner.schedule.route.suggest import suggest_destinations
from planner.services.http import Offline, ServiceError
from planner.services.models.errors import ModelError
from planner.services.open_meteo import GEOCODING, towns_called
from planner.trip.errors import Question, Refusal, Unclear
from planner.trip.location import Location
from planner.trip.request import Form, Request
from planner.trip.text import counted, fold, listed

GEOCODING_SECONDS = 10.0


async def understand(state: TripState, turn: Turn) -> Update:
    update: Update = {"patient": False, "finished": False}
    if state.request is None:
        turn.tell("Reading the request")
        update |= await _first_reading(state, turn)
    if problem := turn.context.kit.library.problem:
        turn.problems.append(problem)
    now = state.updated(update)
    if now.request:
        turn.summary = f"{listed(stay.town.name for stay in now.stays)}, {counted(len(now.request.dates), 'day')}"
    return update


def ask(state: TripState) -> Update:
    assert state.question
    reply = interrupt(state.question.model_dump(mode="json"))
    return {"answers": state.answers | {state.question.key: reply}, "question": None}


async def refine(state: TripState, turn: Turn) -> Update:
    """The first plan is out, so there is time for the day's rates, and for a model to read what code could not."""
    kit = turn.context.kit
    turn.summary = "First plan ready"
    if state.refreshing:
        kit.web.fresh_since = state.refreshing
    send_for_rates(state, kit)
    update: Update = {"patient": True}
    if state.patient:  # another round, or a run that made way for an edit
        turn.problems += state.problems.get(turn.step, ())
    else:
        update |= await _read_more(state, turn)
    if state.updated(update).hints and not state.revision and not kit.errands.rounds:
        kit.spare_calls -= 1  # the reading was one
    return update


async def _read_more(state: TripState, turn: Turn) -> Update:
    if state.hints is not None or state.revision or not (hints := await _ask_model(state, turn)):
        return {}
    update: Update = {"hints": hints}
    with suppress(Refusal, Unclear):  # a reading that spoils a plannable request is a wrong one
        request = await asyncio.to_thread(_read, state.updated(update), turn.context)
        if request != state.request:
            update |= await asyncio.to_thread(routed, request, turn.context)
            turn.summary = "The model read more of the request"
    return update


def routed(request: Request, context: Context) -> Update:
    return {"request": request, "stays": plan_stays(request, context.kit.library), "planned": False}


async def _first_reading(state: TripState, turn: Turn) -> Update:
    try:
        request = await asyncio.to_thread(_read, state, turn.context)
    except Nowhere as nowhere:
        if state.hints is None and (hints := await _ask_model(state, turn)):
            return {"hints": hints} | await _first_reading(state.updated({"hints": hints}), turn)
        return {"question": await asyncio.to_thread(_with_suggestions, nowhere, turn.context)}
    except Unclear as unclear:
        return {"question": unclear.question}
    except UnknownPlace as unknown:
        towns = [town for town in await _towns_called(unknown, turn) if town not in state.looked_up]
        if not towns:
            raise
        update: Update = {"looked_up": (*state.looked_up, *towns)}
        return update | await _first_reading(state.updated(update), turn)
    return await asyncio.to_thread(routed, request, turn.context) | {"rates": rates()}


async def _towns_called(unknown: UnknownPlace, turn: Turn) -> list[Location]:
    """From the library, or else by the one look-up that a first plan waits for, as it cannot be made without."""
    if stored := await asyncio.to_thread(turn.context.kit.library.locate, unknown.name):
        return stored
    try:
        found = await within(GEOCODING_SECONDS, GEOCODING, towns_called(turn.context.kit.web, unknown.name))
    except Offline:
        return []
    except ServiceError as error:
        raise Refusal(f"{unknown} {error}") from None
    names = {country.code: country.name for country in countries()}
    same = (town for town in found.data if fold(town.name) == fold(unknown.name) and town.country in names)
    return [town.but(country_name=names[town.country]) for town in same]


def knowing_more(state: TripState, context: Context) -> AbstractContextManager[None]:
    """For reading names that the gazetteer lacks and that a stored guide or an earlier look-up has."""

    @cache
    def named(name: str) -> list[Location]:
        looked_up = [town for town in state.looked_up if fold(town.name) == fold(name)]
        return looked_up or (context.kit.library.locate(name) if name[:1].isupper() else [])

    return also_knowing(named)


def _read(state: TripState, context: Context) -> Request:
    home, hints = context.preferences.home, state.hints or Form()
    with knowing_more(state, context):
        return read_request(
            state.text, today=context.today, form=state.form, answers=state.answers, home=home, hints=hints
        )


async def _ask_model(state: TripState, turn: Turn) -> Form | None:
    model = turn.context.kit.model
    if not (model and (unread := unread_words(state.text, today=turn.context.today))):
        return None
    wanted = set(Form.model_fields)
    if state.request:
        wanted = {name for name, text in form_of(state.request) if not text} | assumed_fields(state.request)
    turn.tell(f"Asking {model.name} to read the rest")
    try:
        return await read_rest(model, state.text, unread, wanted)
    except ModelError as error:
        turn.problems.append(str(error))
        return None


def _with_suggestions(nowhere: Nowhere, context: Context) -> Question:
    wish = nowhere.wish
    try:
        suggestions = suggest_destinations(
            context.kit.library,
            origin=wish.origin,
            start=wish.start,
            end=wish.end,
            people=wish.adults + wish.children,
            budget=wish.budget,
            style=wish.style,
            interests=wish.interests,
            dislikes=wish.dislikes,
            within=wish.within or "",
        )
    except Refusal as nothing_suits:
        return nowhere.question.but(text=f"{nothing_suits} {nowhere.question.text}")
    return nowhere.question.but(
        choices=tuple(each.location.label for each in suggestions),
        reasons=tuple(" · ".join(each.reasons) for each in suggestions),
    )
