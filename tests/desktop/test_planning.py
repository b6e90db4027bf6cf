"""From a typed request to a plan, and back to it another day."""

import asyncio
import threading

import pytest

from desktop.home.screen import EXAMPLES
from desktop.progress.graph import GraphView
from planner.app.waybook import Waybook
from planner.trip.progress import Step
from planner.trip.source import BUILT_IN_NOTICE
from tests.desktop.traveller import FLORENCE
from tests.servers import Reply, filling_in
from tests.trips import sight_names, stops, wrap_specialists


@pytest.fixture
def slow_hotels(monkeypatch):
    """The hotels specialist works until this is set."""
    released = threading.Event()

    async def held(specialist, task, desk):
        desk.tell("Comparing neighbourhoods")
        while not released.is_set():
            await asyncio.sleep(0.01)
        return await specialist.find(task, desk)

    wrap_specialists(monkeypatch, held, ["hotels"])
    return released


def card(traveller, name):
    return traveller.window.trip.progress.graph.cards[name]


def wait_until_only_hotels_work(traveller):
    traveller.wait_for(lambda: traveller.trip and len(traveller.trip.sections) == 7)
    traveller.wait_for(lambda: card(traveller, "hotels").progress.detail == "Comparing neighbourhoods")
    traveller.wait_for(
        lambda: all(card(traveller, each.name).progress.seconds is not None for each in traveller.trip.sections)
    )


def test_a_trip_is_planned_and_found_again_after_quitting(planner):
    planned = planner.trip
    assert planned.status == "ready" and planner.days.days.isVisible()
    assert [row.stop for row in planner.days.days.rows if hasattr(row, "stop")] == stops(planned)
    planner.restart()
    planner.click_row(planner.find("Saved trips"), lambda row: getattr(row, "title", "") == "Florence")
    planner.settle()
    assert planner.trip.days == planned.days
    planner.click("Overview")
    assert planner.sees(BUILT_IN_NOTICE)


def test_every_example_plans_at_a_click(traveller):
    traveller.open()
    for title in EXAMPLES:
        traveller.press("Ctrl+N")
        traveller.click(title)
        assert traveller.trip.status == "ready" and sight_names(traveller.trip), title


def test_a_request_made_while_the_planner_loads_is_not_lost(traveller, monkeypatch):
    may_open, open_at_once = threading.Event(), Waybook.open

    async def open_slowly(*arguments, **options):
        await asyncio.to_thread(may_open.wait, 30)
        return await open_at_once(*arguments, **options)

    monkeypatch.setattr(Waybook, "open", open_slowly)
    traveller.open(wait=False).plan(wait=False)
    assert not traveller.window.furnished
    may_open.set()
    traveller.settle()
    assert traveller.days.days.isVisible() and traveller.days.days.rows


@pytest.mark.parametrize(("typed", "cause"), [("Florence for 200 days", "90"), ("Rome on 31 February", "February")])
def test_bad_input_is_explained_and_kept(traveller, typed, cause):
    traveller.open().plan(typed)
    assert cause in traveller.window.home.problem.text()
    assert traveller.find("Describe your trip").toPlainText() == typed
    assert traveller.desk.trips == []


def test_an_ambiguous_town_is_asked_about(traveller):
    traveller.open().plan("3 days in Springfield")
    traveller.click("Springfield, Illinois, United States")
    assert traveller.trip.stays[0].town.admin == "Illinois" and traveller.days.days.isVisible()


def test_progress_is_live_and_folds_away_when_the_plan_is_ready(traveller, slow_hotels):
    traveller.open().plan(wait=False)
    wait_until_only_hotels_work(traveller)
    assert card(traveller, "hotels").isVisible() and card(traveller, "hotels").progress.state == "working"
    assert card(traveller, "activities").progress.state == "done"
    assert card(traveller, "schedule").progress.state == "waiting"
    traveller.click("Details", wait=False)
    traveller.click("Activities", wait=False)
    traveller.wait_for(lambda: traveller.sees("Uffizi"))
    slow_hotels.set()
    traveller.settle()
    assert traveller.trip.days and not card(traveller, "hotels").isVisible()


@pytest.mark.parametrize("interruption", ["stop", "quit"])
def test_an_interrupted_run_resumes(traveller, slow_hotels, interruption):
    traveller.open().plan(wait=False)
    wait_until_only_hotels_work(traveller)
    if interruption == "stop":
        traveller.click("Stop")
    else:
        traveller.restart()
        traveller.click_row(traveller.find("Saved trips"), lambda row: getattr(row, "status", "") == "unfinished")
    traveller.wait_for(lambda: traveller.sees("Planning stopped"))
    assert card(traveller, "hotels").progress.state == "waiting"
    slow_hotels.set()
    traveller.click("Resume")
    assert traveller.trip.status == "ready" and traveller.days.days.rows


def test_a_run_goes_on_unseen_while_another_trip_is_begun(traveller, slow_hotels):
    traveller.open().plan(wait=False)
    wait_until_only_hotels_work(traveller)
    traveller.click("New trip", wait=False)
    traveller.type("Describe your trip", "Half a thought")
    slow_hotels.set()
    traveller.settle()
    assert traveller.find("Describe your trip").toPlainText() == "Half a thought"
    assert [trip.status for trip in traveller.desk.trips] == ["ready"]


def test_a_failed_specialist_can_be_retried(traveller, monkeypatch):
    faults = [OSError("disk on fire")]

    async def failing_once(specialist, task, desk):
        if faults:
            raise faults.pop()
        return await specialist.find(task, desk)

    wrap_specialists(monkeypatch, failing_once, ["visa"])
    traveller.open().plan()
    assert traveller.trip.days and card(traveller, "visa").progress.state == "failed"
    traveller.click("Retry Visa")
    assert card(traveller, "visa").progress.state == "done" and traveller.trip.parts.visa


def test_the_days_can_be_edited_while_a_slow_model_writes(traveller, model):
    may_answer = threading.Event()
    model.say(lambda request: may_answer.wait(30) and filling_in("A fine few days.")(request))
    traveller.open().pick("Model", model.name)
    traveller.plan(FLORENCE, wait=False)
    traveller.wait_for(lambda: model.chats and traveller.days.days.rows)
    unwanted = stops(traveller.trip, "sight")[0]
    traveller.select(unwanted)
    traveller.click("Remove", wait=False)
    traveller.wait_for(lambda: unwanted.name not in sight_names(traveller.trip))
    may_answer.set()
    traveller.settle()
    assert traveller.trip.status == "ready" and unwanted.name not in sight_names(traveller.trip)
    traveller.click("History")
    assert any("tokens in" in bar.story for bar in traveller.find("Timeline of the run").rows)


def test_a_model_that_is_down_is_named_and_the_plan_is_made_without_it(traveller, model):
    traveller.open().pick("Model", model.name)
    model.on("/api/chat", Reply({"error": "model not found"}, 404))
    traveller.plan()
    assert traveller.trip.days and model.name in traveller.toast


def test_a_ninth_specialist_gets_a_card_of_its_own(traveller, qtbot):
    steps = traveller.open().desk.steps
    graph = GraphView((*steps, Step(name="spas", title="Spas", specialist=True, leads_to=("merge",))), print)
    qtbot.addWidget(graph)
    graph.resize(1000, graph.height())
    graph.show()
    areas = [each.geometry() for each in graph.cards.values()]
    assert len(areas) == len(steps) + 1 and all(graph.rect().contains(area) for area in areas)
    assert not any(one.intersects(other) for one in areas for other in areas if one is not other)
