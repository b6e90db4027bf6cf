"""Over random guides, parties, dates and changes, nothing that Waybook calls sound fails the outside judge."""

import os
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from planner.schedule.days.check import repair
from planner.schedule.days.edit import apply_change
from planner.schedule.days.fill import plan_days, refit
from planner.trip.errors import Refusal
from tests.judge import faults
from tests.planner.schedule.days import invented
from tests.planner.schedule.days.trips import as_json, booking, conflicts, stops, trip

SEEDS = range(int(os.environ.get("WAYBOOK_SEEDS", "20")))


def invent(seed):
    chance = Random(seed)
    party = invented.party(chance)
    towns = chance.sample([invented.TOWNS[0], ("Dijon", "FR", 47.32, 5.04, "Europe/Paris")], 2)
    two_towns = party["days"] > 3 and chance.random() < 0.25
    guides = [invented.guide(chance, town=town) for town in towns] if two_towns else [invented.guide(chance)]
    return chance, guides, party


def assert_well_formed(plan, brief):
    everything = stops(plan)
    assert len({stop.id for stop in everything}) == len(everything)
    planned = {stop.place.id for stop in everything if stop.place}
    ideas = {idea.place.id for idea in plan.ideas if idea.why_not}
    assert not planned & ideas
    assert {pick.place.id for stay in brief.stays for pick in stay.picks} <= planned | ideas
    own = [stop for stop in everything if not stop.fixed]
    assert all(stop.why and stop.start.minute % 5 == stop.end.minute % 5 == 0 for stop in own)
    if not conflicts(plan):
        assert faults(as_json(plan, brief)) == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_new_plan_is_sound(seed):
    _, guides, party = invent(seed)
    frames, brief = trip(guides, **party)
    plan = plan_days(frames, brief)
    assert conflicts(plan) == []
    assert_well_formed(plan, brief)
    assert refit(plan, frames, brief) == plan
    tables = [stop.name for stop in stops(plan, "meal") if stop.place and stop.place.kind == "restaurant"]
    assert len(set(tables)) == len(tables)
    if party["cap"]:
        spent = sum(stop.price.amount for stop in stops(plan, "sight", "journey") if stop.price and not stop.fixed)
        assert spent <= party["cap"].amount * len(guides)


@pytest.mark.parametrize("seed", SEEDS)
def test_changes_that_are_accepted_keep_it_sound(seed):
    chance, guides, party = invent(seed + 10_000)
    frames, brief = trip(guides, **party)
    plan = plan_days(frames, brief)
    for _ in range(12):
        with suppress(Refusal):
            plan, text = apply_change(plan, invented.change(chance, plan), brief)
            assert text
            assert conflicts(plan) == []
            assert_well_formed(plan, brief)
    assert refit(plan, frames, brief) == plan

    revised = {**invented.party(chance), "start": party["start"] + timedelta(chance.choice([0, 1, 7]))}
    frames, brief = trip(guides, **{**revised, "days": max(revised["days"], 2 * len(guides))})
    for again in (refit(plan, frames, brief), plan_days(frames, brief, keeping=plan)):
        # A lunch that the traveller stretched over the whole afternoon stands, and the checker says what it costs.
        assert set(conflicts(again)) <= {"This day has nothing planned."}
        assert_well_formed(again, brief)


@pytest.mark.parametrize("seed", SEEDS)
def test_bookings_and_overruling_never_hide_a_fault(seed):
    chance, guides, party = invent(seed + 20_000)
    bookings = tuple(
        booking(
            guides[0],
            party["start"] + timedelta(chance.randrange(party["days"])),
            f"{chance.randrange(6, 24):02}:{chance.choice(['00', '30'])}",
            chance.choice([30, 120, 480]),
            kind=chance.choice(["sight", "meal", "event"]),
            name=f"Booking {number}",
        )
        for number in range(2)
    )
    frames, brief = trip(guides, brief={"bookings": bookings}, **party)
    plan = plan_days(frames, brief)
    for _ in range(8):
        assert_well_formed(plan, brief)
        assert {(stop.booking, stop.start) for stop in stops(plan) if stop.booking} == {
            (b.id, b.start) for b in bookings
        }
        with suppress(Refusal):
            plan, _ = apply_change(plan, invented.change(chance, plan), brief, overrule=True)
    assert_well_formed(repair(plan, brief), brief)
