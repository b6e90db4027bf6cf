"""Changing the days by mouse and by keyboard."""

from datetime import time

from PySide6.QtCore import QPoint, QTime

from desktop.days.dragging import IDEA, STOP
from desktop.days.rows import DayHead
from tests.trips import sight_names, stop_named, stops


def visits(day):
    return [stop for stop in day.stops if stop.kind in ("sight", "meal")]


def sight_on(trip, index):
    return next(stop for stop in trip.days[index].stops if stop.kind == "sight")


def again(trip, stop):
    return next(each for each in stops(trip) if each.id == stop.id)


def test_a_stop_dragged_to_another_day_lands_where_it_was_dropped_and_undo_puts_it_back(planner):
    before = planner.trip
    moved, target = sight_on(before, 1), visits(before.days[2])[1]
    planner.select(moved)
    planner.drop_before(target, STOP)
    order = [stop.id for stop in visits(planner.trip.days[2])]
    assert order[order.index(moved.id) + 1] == target.id
    assert planner.days.days.current.stop.id == moved.id
    after = planner.trip
    planner.press("Ctrl+Z")
    assert planner.trip.days == before.days
    planner.press("Ctrl+Shift+Z")
    assert planner.trip.days == after.days


def test_dropping_a_stop_where_it_is_changes_nothing(planner):
    stop = sight_on(planner.trip, 1)
    planner.select(stop)
    planner.drop_before(stop, STOP)
    assert not planner.trip.can_undo


def test_an_idea_is_searched_for_dragged_in_and_dragged_out(planner):
    planner.press("Ctrl+I")
    ideas = planner.find("Ideas", type(planner.days.ideas.ideas))
    everything = len(ideas.rows)
    wanted = next(idea.place for idea in ideas.rows if idea.place.role == "sight" and not idea.place.day_trip)
    planner.type("Search ideas", max(filter(str.isascii, wanted.name.split()), key=len))
    planner.settle()
    assert 0 < len(ideas.rows) < everything
    planner.click_row(ideas, lambda idea: idea.place == wanted)
    planner.drop_before(sight_on(planner.trip, 1), IDEA)
    assert sight_on(planner.trip, 1).place == wanted
    assert wanted not in [idea.place for idea in ideas.rows]
    planner.drop_on(ideas, QPoint(40, 20), STOP)
    assert wanted.name not in sight_names(planner.trip)


def test_ideas_are_filtered_and_an_empty_pane_says_what_to_do(planner):
    planner.press("Ctrl+I")
    planner.pick("Kind of idea", "Places to eat")
    assert {idea.place.role for idea in planner.days.ideas.ideas.rows} == {"eat"}
    planner.type("Search ideas", "zzzzqq")
    planner.settle()
    assert planner.sees("Try fewer words")


def test_a_stop_is_moved_pinned_noted_and_removed_by_keyboard(planner):
    first, second = visits(planner.trip.days[1])[:2]
    planner.select(first)
    planner.press("Alt+Down")
    assert [stop.id for stop in visits(planner.trip.days[1])[:2]] == [second.id, first.id]
    planner.press("Alt+Right")
    assert again(planner.trip, first) in planner.trip.days[2].stops
    planner.press("Ctrl+Shift+N")
    planner.type(f"Note for {first.name}", "Tickets in my <b>wallet</b>")
    planner.press("Return")
    assert again(planner.trip, first).note == "Tickets in my <b>wallet</b>"
    planner.press("Ctrl+Shift+P")
    assert again(planner.trip, first).pinned
    planner.press("Del")
    assert first.name not in sight_names(planner.trip) and first.name in planner.toast


def test_a_time_outside_opening_hours_shows_as_a_conflict_on_the_stop(planner):
    museum = stop_named(planner.trip, "Uffizi")
    planner.select(museum)
    planner.click("Time")
    planner.find("Starts at").setTime(QTime(23, 0))
    planner.click("Save")
    moved, listing = again(planner.trip, museum), planner.days.days
    assert moved.start.time() == time(23) and moved.conflicts
    assert moved.conflicts[0] in listing.describe(listing.current)


def test_swapping_and_replanning_a_day_leave_the_other_days_alone(planner):
    before = planner.trip
    old = min((stop for stop in before.days[1].stops if stop.kind == "sight"), key=lambda stop: stop.place.importance)
    planner.select(old)
    planner.click("Swap")
    assert old.name not in sight_names(planner.trip)
    swapped = planner.toast
    planner.press("Ctrl+Shift+R")
    assert planner.toast != swapped and planner.trip.days[2:] == before.days[2:]


def test_a_place_of_ones_own_needs_a_name_and_a_real_position(planner):
    planner.click_row(planner.days.days, lambda row: isinstance(row, DayHead) and row.index == 2)
    planner.press("Ctrl+Shift+A")
    planner.click("Add")
    assert planner.sees("Give the place a name")
    planner.type("Name", "Marta's studio")
    planner.click("Find")
    assert planner.sees("needs online look-ups")
    planner.type("Position", "143.77, 11.25")
    planner.click("Add")
    assert planner.sees("latitude and longitude")
    planner.type("Position", "43.77, 11.25")
    planner.click("Add")
    own = stop_named(planner.trip, "Marta's studio")
    assert own in planner.trip.days[2].stops and (own.lat, own.source.kind) == (43.77, "traveller")


def test_a_pin_selects_its_row(planner):
    stop = sight_on(planner.trip, 2)
    planner.days.map.stop_selected.emit(stop.id)
    assert planner.days.days.current.stop == stop and planner.days.detail.name.text() == stop.name
