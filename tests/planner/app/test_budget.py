from decimal import Decimal

import pytest

from planner.atlas import money
from planner.schedule.arrangement import Thrift
from planner.trip.change import Remove, Revise
from planner.trip.request import Form
from tests.trips import TOKYO, stop_named, stops

PARIS = "Paris, 4-8 October 2027, 2 adults"


def spent_on(trip, category):
    return next(line.amount for line in trip.cost.lines if line.category == category)


async def test_a_smaller_budget_buys_cheaper_things_at_the_same_prices(app):
    free = await app.plan(PARIS + ", mid-range")
    limit = round(free.cost.total.amount * Decimal("0.62"))
    tight = await app.plan(f"{PARIS}, mid-range, {limit} EUR")
    assert tight.cost.total.amount <= limit
    assert any("rather than mid-range" in warning for warning in tight.warnings)
    prices = {stop.name: stop.price for stop in stops(free, "sight")}
    shared = [stop for stop in stops(tight, "sight") if stop.name in prices]
    assert shared and all(stop.price == prices[stop.name] for stop in shared)


@pytest.mark.parametrize("text", [PARIS, "Rome and Florence, 4-10 October 2027, 2 adults"])
async def test_lowering_the_budget_never_raises_the_total(app, text):
    trip = await app.plan(text)
    totals = [trip.cost.total.amount]
    for percent in (95, 80, 75, 70, 65, 60, 55, 50, 45, 40, 30, 10):
        trip = await app.change(trip.id, Revise(form=Form(budget=f"{totals[0] * percent // 100} EUR")))
        totals.append(trip.cost.total.amount)
        assert sum(line.amount for line in trip.cost.lines) == totals[-1]
    assert totals == sorted(totals, reverse=True)
    assert trip.cost.over_budget.amount == totals[-1] - trip.request.budget.amount


async def test_the_earlier_plan_stands_when_economies_turn_out_dearer(app, monkeypatch):
    trip = await app.plan(f"{PARIS}, 1500 EUR")
    monkeypatch.setattr("planner.graph.planning.choose_thrift", lambda *_: Thrift(beds="luxury", food="luxury"))
    lowered = await app.change(trip.id, Revise(form=Form(budget="1490 EUR")))
    assert (lowered.days, lowered.beds, lowered.cost.total) == (trip.days, trip.beds, trip.cost.total)
    assert lowered.request.budget.amount == 1490 and "total goes" not in lowered.last_change
    larger = await app.change(trip.id, Revise(form=Form(budget="1400 EUR", adults="4")))
    assert larger.cost.total.amount > trip.cost.total.amount


async def test_the_split_decides_what_gives_way(app):
    limit = round((await app.plan(PARIS)).cost.total.amount * Decimal("0.87"))
    trips = {}
    for treasured in ("beds", "food"):
        split = dict.fromkeys(app.preferences.budget_split, 1) | {treasured: 90, "activities": 30}
        app.save_preferences(app.preferences.but(budget_split=split))
        trips[treasured] = await app.plan(f"{PARIS}, {limit} EUR")
    assert spent_on(trips["beds"], "beds") > spent_on(trips["food"], "beds")
    assert spent_on(trips["food"], "food") > spent_on(trips["beds"], "food")


async def test_a_shared_ticket_is_paid_once_for_as_long_as_any_of_its_sights_is_planned(app):
    def tickets(trip):
        return next(line.amount for line in trip.cost.lines if line.category == "activities")

    trip = await app.plan("Rome, 4-8 October 2027, 2 adults, prices in euros")
    colosseum, forum = stop_named(trip, "Colosseum"), stop_named(trip, "Roman Forum")
    card = next(card for section in trip.sections for card in section.cards if card.title == forum.name)
    assert ("Ticket", "On the ticket for Colosseum") in card.facts
    assert tickets(await app.change(trip.id, Remove(stop=colosseum.id))) == tickets(trip)
    assert tickets(await app.change(trip.id, Remove(stop=forum.id))) == tickets(trip) - colosseum.price.amount


async def test_a_plan_that_cannot_fit_says_by_how_much_and_its_offers_work(app):
    trip = await app.plan("Paris, 4-11 October 2027, 2 adults, 900 EUR")
    assert trip.cost.over_budget.amount == trip.cost.total.amount - 900
    assert any(f"Over budget by {trip.cost.over_budget}" in warning for warning in trip.warnings)
    assert len(trip.cost.savings) >= 3
    for saving in trip.cost.savings:
        gap = (await app.change(trip.id, *saving.changes)).cost.over_budget
        assert gap is None or gap.amount <= trip.cost.over_budget.amount - saving.saves.amount * Decimal("0.7")
        await app.undo(trip.id)


async def test_costs_follow_the_party_its_rooms_and_the_season(app):
    couple = await app.plan(PARIS)
    six = await app.change(couple.id, Revise(form=Form(adults="6")))
    assert six.parts.hotels.stays[0].rooms == 3
    assert 2.7 < spent_on(six, "beds") / spent_on(couple, "beds") < 3.3
    assert 2.5 < spent_on(six, "food") / spent_on(couple, "food") < 3.5
    winter, summer = [await app.plan(f"Paris, 10-14 {month} 2028, 2 adults") for month in ("January", "June")]
    assert spent_on(winter, "beds") < spent_on(summer, "beds")


async def test_totals_do_not_drift_when_exchange_rates_move(app, monkeypatch):
    trip = await app.plan(TOKYO)
    moved = money.rates().but(per_dollar=money.rates().per_dollar | {"JPY": Decimal(50)})
    monkeypatch.setattr("planner.graph.understanding.rates", lambda: moved)
    assert (await app.change(trip.id, Revise(form=Form(passport="Ireland")))).cost == trip.cost
    assert (await app.plan(TOKYO)).cost != trip.cost
