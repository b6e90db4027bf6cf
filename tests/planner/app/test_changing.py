from datetime import date, datetime, time
from decimal import Decimal

import pytest

from planner.reading.form import form_of
from planner.trip.change import AddBooking, AnotherVersion, ChooseHotel, Move, Pin, Remove, Revise, SetNote
from planner.trip.errors import Refusal, Unclear
from planner.trip.money import Money
from planner.trip.notebook import AddExpense, Expense, Pack
from planner.trip.plan import Booking
from planner.trip.request import Form
from tests.judge import faults
from tests.trips import FLORENCE, TOKYO, opened_app, sight_names, stop_named, stops, wrap_specialists


def revise(**fields):
    return Revise(form=Form(**fields))


async def test_a_change_can_be_undone_and_redone_after_reopening(app):
    trip = await app.plan(FLORENCE)
    uffizi = stop_named(trip, "Uffizi")
    changed = await app.change(trip.id, Remove(stop=uffizi.id))
    assert uffizi.name not in sight_names(changed) and uffizi.name in changed.last_change
    assert changed.cost.total.amount < trip.cost.total.amount
    async with opened_app() as reopened:
        undone = await reopened.undo(trip.id)
        assert (undone.days, undone.cost, undone.can_undo, undone.can_redo) == (trip.days, trip.cost, False, True)
        assert (await reopened.redo(trip.id)).days == changed.days
        with pytest.raises(Refusal, match="nothing to redo"):
            await reopened.redo(trip.id)


@pytest.mark.parametrize("change", [revise(adults="4"), revise(style="budget")])
async def test_the_party_and_the_style_leave_the_route_alone(app, change):
    trip = await app.plan("Paris, Lyon, Nice and Milan, 10 days from 3 May 2027")
    changed = await app.change(trip.id, change)
    assert changed.request != trip.request and changed.stays == trip.stays
    async with opened_app() as reopened:
        assert await reopened.trip(trip.id) == changed


@pytest.mark.parametrize(
    ("text", "taken", "left"),
    [
        ("10 days in northern Italy", "Venice", "Rome"),
        ("10 jours dans le sud de l'Espagne", "Seville", "Barcelona"),
        ("west coast of the USA, 2 weeks", "San Francisco", "Honolulu"),
    ],
)
async def test_the_side_of_a_country_is_kept_to_and_survives_the_form(app, text, taken, left):
    trip = await app.plan(text)
    towns = [stay.town.name for stay in trip.stays]
    assert taken in towns and left not in towns
    retyped = await app.change(trip.id, revise(destinations=form_of(trip.request).destinations, adults="3"))
    assert retyped.stays == trip.stays


async def test_a_stop_cannot_be_timed_for_after_the_flight_home(app):
    trip = await app.plan(TOKYO)
    late = Move(stop=stops(trip, "sight")[0].id, day=trip.request.end, at=time(23, 30))
    with pytest.raises(Refusal, match="free in Tokyo only from"):
        await app.change(trip.id, late, overrule=True)


async def test_any_version_can_be_restored(app):
    trip = await app.plan(FLORENCE)
    await app.change(trip.id, revise(end="2027-10-17"))
    longer = await app.change(trip.id, revise(adults="4"))
    restored = await app.restore(trip.id, (await app.versions(trip.id))[-1].id)
    assert (restored.request, restored.days, restored.sections) == (trip.request, trip.days, trip.sections)
    assert (await app.undo(trip.id)).days == longer.days


async def test_several_changes_are_made_together_or_not_at_all(app):
    trip = await app.plan(FLORENCE)
    with pytest.raises(Refusal):
        await app.change(trip.id, revise(adults="5"), Remove(stop="no such stop"))
    assert await app.trip(trip.id) == trip


async def test_a_conflict_is_refused_unless_overruled_and_then_shows_on_the_stop(app):
    trip = await app.plan(FLORENCE)
    uffizi = stop_named(trip, "Uffizi")
    at_night = Move(stop=uffizi.id, day=uffizi.start.date(), at=time(21))
    with pytest.raises(Refusal):
        await app.change(trip.id, at_night)
    overruled = await app.change(trip.id, at_night, overrule=True)
    assert stop_named(overruled, "Uffizi").conflicts
    assert any(uffizi.name in warning for warning in overruled.warnings)
    assert stop_named(await app.change(trip.id, revise(passport="Canada")), "Uffizi").start.hour == 21


async def test_only_the_specialists_whose_input_changed_run_again(monkeypatch):
    ran = []

    async def note(specialist, task, desk):
        ran.append(specialist.name)
        return await specialist.find(task, desk)

    wrap_specialists(monkeypatch, note)
    async with opened_app() as app:
        trip = await app.plan(FLORENCE)
        ran.clear()
        changed = await app.change(trip.id, revise(passport="India"))
    assert ran == ["visa"]
    assert changed.days == trip.days
    assert changed.parts.visa.rules[0].requirement == "visa"


async def test_edits_survive_a_move_and_bookings_keep_their_dates(app):
    trip = await app.plan(FLORENCE)
    first, second, *_ = stops(trip, "sight")
    opera = Booking(
        id="opera",
        kind="event",
        name="Opera",
        start=datetime.fromisoformat("2027-10-13T20:30+02:00"),
        end=datetime.fromisoformat("2027-10-13T22:30+02:00"),
    )
    edits = (SetNote(stop=first.id, note="Side door"), Pin(stop=first.id), Remove(stop=second.id))
    booked = await app.change(trip.id, *edits, AddBooking(booking=opera))
    assert [stop.start for stop in stops(booked, "event")] == [opera.start]
    moved = await app.change(trip.id, revise(start="2027-10-19"))
    assert moved.request.end == date(2027, 10, 22)
    assert stop_named(moved, first.name).note == "Side door"
    assert second.name not in sight_names(moved)
    assert moved.bookings == (opera,)
    assert "Opera" in moved.last_change and any("Opera" in warning for warning in moved.warnings)
    assert faults(moved.model_dump(mode="json")) == []


async def test_choosing_a_hotel_replans_around_it(app):
    trip = await app.plan(FLORENCE)
    bed = next(bed for bed in trip.parts.hotels.stays[0].beds if bed.style == "luxury")
    changed = await app.change(trip.id, ChooseHotel(stay=0, place=bed.place))
    assert changed.beds == (bed,)
    assert changed.days[1].free.start_at == bed.place.point
    assert changed.cost.total.amount > trip.cost.total.amount


async def test_another_version_differs_and_is_sound(app):
    trip = await app.plan(FLORENCE)
    another = await app.change(trip.id, AnotherVersion())
    assert sight_names(another) != sight_names(trip)
    assert faults(another.model_dump(mode="json")) == []


async def test_expenses_in_any_currency_add_up_and_packing_is_kept(app):
    trip = await app.plan(TOKYO)
    yen = Money(amount=Decimal(18000), currency="JPY")
    await app.change(trip.id, AddExpense(expense=Expense(id="a", what="Hotel", amount=yen)), Pack(item="Kite"))
    reopened = await app.trip(trip.id)
    assert reopened.spent.currency == "USD" and 80 < reopened.spent.amount < 200
    assert reopened.priced(yen).startswith("18,000 JPY (about ")
    assert reopened.packed == {"Kite": True}


async def test_a_child_joining_disturbs_few_stops(app):
    trip = await app.plan("Rome, 5-9 October 2027, 2 adults")
    changed = await app.change(trip.id, revise(children="1"))
    before, after = ({(stop.name, stop.start.date()) for stop in stops(each, "sight")} for each in (trip, changed))
    assert len(before & after) >= 0.7 * len(before)
    assert faults(changed.model_dump(mode="json")) == []


@pytest.mark.parametrize(("text", "icon"), [("Cusco, 5-9 July", "Machu Picchu"), ("Reykjavik, 9-12 June", "Gullfoss")])
async def test_an_icon_out_of_town_gets_its_day_with_one_journey_out_and_one_back(app, text, icon):
    trip = await app.plan(text)
    day = next(day for day in trip.days if any(stop.name == icon for stop in day.stops))
    assert [stop.kind for stop in day.stops].count("journey") == 2
    assert faults(trip.model_dump(mode="json")) == []


async def test_an_unclear_field_is_asked_about_and_a_new_change_ends_redo(app):
    trip = await app.plan(FLORENCE)
    await app.change(trip.id, revise(adults="3"))
    await app.change(trip.id, revise(adults="4"))
    await app.undo(trip.id)
    await app.undo(trip.id)
    with pytest.raises(Unclear) as raised:
        await app.change(trip.id, change := revise(origin="Portland"))
    question = raised.value.question
    answers = {question.key: next(choice for choice in question.choices if "Maine" in choice)}
    changed = await app.change(trip.id, change.but(answers=answers))
    assert (changed.request.origin.admin, changed.can_redo) == ("Maine", False)
    assert [version.change for version in await app.versions(trip.id)] == [changed.last_change, "First plan"]
