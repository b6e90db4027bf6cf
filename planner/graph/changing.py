"""The one function that applies a change to a trip."""

from collections.abc import Iterator
from decimal import Decimal
from typing import assert_never

from planner.graph.context import Context
from planner.graph.planning import brief_of, cost_of
from planner.graph.state import TripState, Update
from planner.graph.understanding import knowing_more, routed
from planner.graph.view import booking_question, stranded_bookings
from planner.graph.writing import prose_that_holds
from planner.reading.form import form_of
from planner.reading.request import revise_request
from planner.schedule.days.edit import apply_change
from planner.schedule.route.hops import check_booking
from planner.schedule.route.stays import calls_for_another_route
from planner.trip.change import (
    AddBooking,
    AddIdeas,
    AnotherVersion,
    Change,
    ChooseHotel,
    ChooseJourney,
    DayChange,
    RemoveBooking,
    Revise,
    TripChange,
)
from planner.trip.errors import Refusal
from planner.trip.money import Money
from planner.trip.notebook import AddExpense, NotebookChange, Pack, RemoveExpense
from planner.trip.request import Form
from planner.trip.saved import pack_places, unpack_places
from planner.trip.text import counted, listed
from planner.trip.trip import Prose

MOST_NAMED = 4
REPLAN: Update = {"planned": False, "finished": False, "margin": Decimal(0), "squeezes": 0, "thrift_stands": False}


def changed(state: TripState, change: Change, context: Context, *, overrule: bool) -> tuple[TripState, str]:
    """The new state and what happened, in words. The graph must run again when it is no longer `planned`."""
    if isinstance(change, NotebookChange):
        update, report = _in_the_notebook(state, change)
    elif isinstance(change, AddIdeas):
        update, report = _among_the_ideas(state, change)
    elif isinstance(change, DayChange):
        update, report = _in_the_days(state, change, context, overrule)
    else:
        update, report = _to_the_trip(state, change, context)
        update |= REPLAN
    return state.updated(update), report


def with_steps_forgotten(state: TripState, steps: list[str]) -> TripState:
    """So that the graph runs them again."""
    forgotten = dict.fromkeys(steps)
    return state.updated(REPLAN | {"findings": forgotten, "problems": forgotten})


def consequences(before: TripState, after: TripState) -> Iterator[str]:
    """What replanning did beyond the change itself."""
    was, now = _sights(before), _sights(after)
    for verb, names in (("Dropped", [n for n in was if n not in now]), ("Added", [n for n in now if n not in was])):
        if names:
            yield f"{verb} {listed(names) if len(names) <= MOST_NAMED else counted(len(names), 'sight')}."
    if before.cost and after.cost and before.cost.total != after.cost.total:
        yield f"The total goes from {before.cost.total} to {after.cost.total}."
    yield from map(booking_question, stranded_bookings(after))


def _sights(state: TripState) -> list[str]:
    days = state.plan.days if state.plan else ()
    return [stop.name for day in days for stop in day.stops if stop.kind == "sight"]


def _in_the_days(state: TripState, change: DayChange, context: Context, overrule: bool) -> tuple[Update, str]:
    assert state.plan
    plan, report = apply_change(state.plan, change, brief_of(state), overrule)
    update: Update = {"plan": plan, "prose": prose_that_holds(state, plan)}
    return update | {"cost": cost_of(state.updated(update), context)}, report


def _among_the_ideas(state: TripState, change: AddIdeas) -> tuple[Update, str]:
    places = {place.id: place for place in (*unpack_places(state.choices.saved), *change.places)}
    report = f"Saved {counted(len(change.places), 'place')} to favour when the days are next planned."
    return {"choices": state.choices.but(saved=pack_places(places.values()))}, report


def _to_the_trip(state: TripState, change: TripChange, context: Context) -> tuple[Update, str]:
    choices = state.choices
    match change:
        case Revise():
            return _revised(state, change, context)
        case ChooseHotel(stay=stay, place=place):
            if not 0 <= stay < len(state.stays):
                raise Refusal("This trip has no such stay.")
            _need_rate(state, place.price)
            hotels = choices.hotels | {state.stays[stay].town.label: place}
            return {"choices": choices.but(hotels=hotels)}, f"The days now start and end at {place.name}."
        case ChooseJourney():
            return _with_journey(state, change.journey)
        case AddBooking(booking=booking):
            check_booking(booking)
            _need_rate(state, booking.price)
            others = (each for each in choices.bookings if each.id != booking.id)
            return {"choices": choices.but(bookings=(*others, booking))}, f"Added your booking: {booking.name}."
        case RemoveBooking():
            gone = next((each for each in choices.bookings if each.id == change.booking), None)
            if gone is None:
                raise Refusal("This trip has no such booking.")
            kept = tuple(each for each in choices.bookings if each is not gone)
            return {"choices": choices.but(bookings=kept)}, f"Removed your booking: {gone.name}."
        case AnotherVersion():
            return {"choices": choices.but(version=choices.version + 1)}, "Planned another version."
    assert_never(change)


def _revised(state: TripState, change: Revise, context: Context) -> tuple[Update, str]:
    assert state.request
    with knowing_more(state, context):
        request = revise_request(state.request, change.form, today=context.today, answers=change.answers)
    _need_rate(state, Money(amount=Decimal(0), currency=request.currency))
    before = dict(form_of(state.request))
    differences = [
        f"{Form.model_fields[name].title}: {text or 'none'}." for name, text in form_of(request) if text != before[name]
    ]
    if not differences:
        return {"request": request}, "The request already said that."
    update: Update = {"request": request, "prose": Prose()}
    if calls_for_another_route(state.request, request):
        update |= routed(request, context)
    if (request.child_ages, request.children) != (state.request.child_ages, state.request.children):
        update["picks_basis"] = ""  # children shift every score a little, which is no reason to start again
    return update, " ".join(differences)


def _with_journey(state: TripState, id: str) -> tuple[Update, str]:
    for hop in state.hops:
        ways = {option.id: option for option in hop.options}
        if id in ways:
            if hop.options[0].source.kind == "traveller" and hop.options[0].id != id:
                raise Refusal(f"You have booked the journey to {hop.destination.name}. Remove that booking first.")
            journeys = (*(other for other in state.choices.journeys if other not in ways), id)
            report = f"{hop.origin.name} to {hop.destination.name} is now by {ways[id].mode}."
            return {"choices": state.choices.but(journeys=journeys)}, report
    raise Refusal("This trip has no such journey.")


def _in_the_notebook(state: TripState, change: NotebookChange) -> tuple[Update, str]:
    notebook = state.notebook
    match change:
        case AddExpense(expense=expense):
            _need_rate(state, expense.amount)
            expenses = (*(each for each in notebook.expenses if each.id != expense.id), expense)
            return {"notebook": notebook.but(expenses=expenses)}, f"Noted {expense.amount} for {expense.what}."
        case RemoveExpense():
            expenses = tuple(each for each in notebook.expenses if each.id != change.expense)
            if expenses == notebook.expenses:
                raise Refusal("This trip has no such expense.")
            return {"notebook": notebook.but(expenses=expenses)}, "Removed the expense."
        case Pack(item=item, packed=packed):
            report = f"{'Packed' if packed else 'Still to pack'}: {item}."
            return {"notebook": notebook.but(packed=notebook.packed | {item: packed})}, report
    assert_never(change)


def _need_rate(state: TripState, money: Money | None) -> None:
    assert state.rates
    if money and money.currency not in state.rates.per_dollar:
        raise Refusal(f"No exchange rate is known for {money.currency}.")
