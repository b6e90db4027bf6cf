import asyncio
from datetime import date

import pytest

from planner.agents.roster import SPECIALISTS
from planner.trip.change import AnotherVersion
from planner.trip.errors import Refusal
from planner.trip.progress import Progress
from planner.trip.request import Form
from planner.trip.trip import Trip
from tests.judge import faults
from tests.trips import FLORENCE, TOKYO, opened_app, sight_names, stops, wrap_specialists

NAMES = {specialist.name for specialist in SPECIALISTS}


@pytest.mark.parametrize(
    "text",
    [
        TOKYO,
        "7 days in Italy from 4 Oct 2027: Rome and Florence, budget 1500 USD, trains not flights, vegetarian",
        "NYC from Toronto, Dec 23 2027 - Jan 3 2028, solo, CAD 5,800",
        "Family of four, kids 3 and 9, Barcelona 23 to 31 Oct 2027, from Manchester, relaxed",
        "Kyoto on 10 May 2027",
        "Two weeks in Japan from 1 April 2027, from Los Angeles, luxury",
        "Ulaanbaatar 3-7 July 2027 from Berlin",
        "Bangkok and Paris, 1-10 March 2027, from Sydney, halal",
    ],
)
async def test_a_plan_can_be_walked_as_written(app, text):
    trip = await app.plan(text)
    assert trip.status == "ready"
    assert [step.step for step in trip.steps if step.state == "failed"] == []
    assert [stop.name for stop in stops(trip) if stop.conflicts] == []
    assert faults(trip.model_dump(mode="json")) == []


async def test_every_specialist_gives_something_real_offline(app):
    trip = await app.plan(TOKYO + ", British passport")
    parts, out = trip.parts, trip.hops[0].options[0]
    assert (out.origin.code, out.destination.code in ("HND", "NRT"), out.number) == ("LHR", True, "")
    assert out.arrive.date() == date(2027, 10, 11)
    assert parts.visa.rules[0].requirement == "visa-free"
    assert any(event.kind == "holiday" and event.first_day == date(2027, 10, 11) for event in parts.events.events)
    assert all(15 < day.high < 28 for day in parts.info.weather)
    assert any("adapter" in item.name for item in parts.info.packing)
    assert any("walking shoes" in item.name or "slip off" in item.name for item in parts.info.packing)
    assert any("110" in advice.text for advice in parts.info.advice)
    assert {section.name for section in trip.sections if section.cards} == NAMES
    assert all(stop.source and stop.why for stop in stops(trip, "sight"))


async def test_the_same_request_gives_the_same_plan(app):
    first, second = await app.plan(FLORENCE), await app.plan(FLORENCE)
    assert first.days == second.days


async def test_specialists_work_side_by_side(monkeypatch):
    everyone = asyncio.Barrier(len(SPECIALISTS))

    async def wait_for_the_others(specialist, task, desk):
        await asyncio.wait_for(everyone.wait(), 20)
        return await specialist.find(task, desk)

    wrap_specialists(monkeypatch, wait_for_the_others)
    events = []
    async with opened_app() as app:
        await app.plan(FLORENCE, listen=events.append)
    states = [event.state for event in events if isinstance(event, Progress) and event.step in NAMES]
    assert states[: len(NAMES)] == ["working"] * len(NAMES)
    assert states.count("done") == len(NAMES)
    assert any(isinstance(event, Trip) and event.sections and not event.days for event in events)


async def test_a_specialist_is_sent_only_what_it_reads(monkeypatch):
    seen = {}

    async def note(specialist, task, desk):
        seen[specialist.name] = task.request
        return await specialist.find(task, desk)

    wrap_specialists(monkeypatch, note)
    async with opened_app() as app:
        await app.plan(TOKYO + ", vegan")
    assert (seen["restaurants"].diet, seen["visa"].diet, seen["visa"].origin) == (("vegan",), (), None)


async def fail(specialist, task, desk):
    raise RuntimeError("broken on purpose")


async def test_with_every_specialist_failing_there_is_still_an_outline(monkeypatch):
    wrap_specialists(monkeypatch, fail)
    async with opened_app() as app:
        trip = await app.plan("Rome and Florence, 4-8 October 2027, from London, 2000 EUR")
    assert trip.status == "ready"
    assert len(trip.days) == 5
    assert all(any(specialist.title in warning for warning in trip.warnings) for specialist in SPECIALISTS)
    assert any("total is too low" in warning for warning in trip.warnings)
    assert faults(trip.model_dump(mode="json")) == []


@pytest.mark.parametrize("name", sorted(NAMES))
async def test_one_failure_costs_one_section_and_can_be_retried(monkeypatch, name):
    wrap_specialists(monkeypatch, fail, {name})
    async with opened_app() as app:
        trip = await app.plan("Florence, 12-14 October 2027, from Berlin")
    assert {section.name for section in trip.sections if not section.cards} == {name}
    wrap_specialists(monkeypatch, fail, set())
    async with opened_app() as app:
        retried = await app.retry(trip.id, name)
    assert all(section.cards for section in retried.sections)
    assert sight_names(retried) and not retried.warnings


async def test_a_stopped_run_resumes_without_redoing_finished_specialists(monkeypatch):
    ran, others_done, release = [], asyncio.Event(), asyncio.Event()

    async def hotels_hang(specialist, task, desk):
        ran.append(specialist.name)
        if specialist.name == "hotels":
            await release.wait()
        return await specialist.find(task, desk)

    def listen(event):
        if isinstance(event, Trip) and len(event.sections) == len(NAMES) - 1:
            others_done.set()

    wrap_specialists(monkeypatch, hotels_hang)
    async with opened_app() as app:
        planning = asyncio.create_task(app.plan(FLORENCE, listen=listen))
        await asyncio.wait_for(others_done.wait(), 30)
        planning.cancel()
        await asyncio.wait([planning])
    ran.clear()
    release.set()
    async with opened_app() as app:
        (stopped,) = await app.trips()
        assert (stopped.status, stopped.title) == ("unfinished", "Florence")
        trip = await app.resume(stopped.id)
    assert ran == ["hotels"]
    assert trip.status == "ready" and sight_names(trip)


async def test_an_ambiguity_is_a_question_that_outlives_a_restart(app):
    asking = await app.plan("Springfield, 3-6 October 2027")
    assert asking.status == "asking" and not asking.days
    async with opened_app() as reopened:
        choice = next(choice for choice in (await reopened.trip(asking.id)).question.choices if "Missouri" in choice)
        trip = await reopened.answer(asking.id, choice)
    assert (trip.id, trip.status, trip.stays[0].town.admin) == (asking.id, "ready", "Missouri")


async def test_no_destination_gives_suggestions_that_continue_into_a_plan(app):
    asking = await app.plan("A relaxing beach holiday in February, from Berlin, 2500 EUR")
    assert 3 <= len(asking.question.choices) == len(asking.question.reasons) <= 5
    trip = await app.answer(asking.id, asking.question.choices[0])
    assert trip.status == "ready" and trip.request.start.month == 2
    assert min(day.high for day in trip.parts.info.weather) >= 22


@pytest.mark.parametrize(
    ("text", "form", "cause"),
    [
        ("Xqzzvort, 3-6 October 2027", Form(), "Xqzzvort"),
        ("Rome 3-6 May 2019", Form(), "past"),
        ("Rome for 91 days from 1 May 2027", Form(), "90"),
        ("Rome " * 2001, Form(), "10,000"),
        ("Rome in May", Form(adults="0"), "adult|[Nn]obody"),
    ],
    ids=["unknown", "past", "long", "wordy", "nobody"],
)
async def test_bad_input_is_refused_and_leaves_no_trip(app, text, form, cause):
    with pytest.raises(Refusal, match=cause):
        await app.plan(text, form)
    assert await app.trips() == []


async def test_the_steps_are_the_graphs_own(app):
    steps = {step.name: step for step in app.steps}
    assert {name for name, step in steps.items() if step.specialist} == NAMES
    assert NAMES | {"ask"} <= set(steps["understand"].leads_to)
    assert {steps[name].leads_to for name in NAMES} == {("merge",)}


async def test_a_failure_to_schedule_is_told_plainly_and_logged_in_full(app, monkeypatch, caplog):
    def broken(*_, **__):
        raise KeyError("an inner detail")

    with monkeypatch.context() as patch:
        patch.setattr("planner.graph.planning.plan_days", broken)
        trip = await app.plan(FLORENCE)
    assert any("only an outline" in warning for warning in trip.warnings)
    assert "inner detail" not in trip.model_dump_json() and "KeyError" not in trip.model_dump_json()
    assert "an inner detail" in caplog.text
    mended = await app.change(trip.id, AnotherVersion())
    assert stops(mended, "sight") and not any("outline" in warning for warning in mended.warnings)
