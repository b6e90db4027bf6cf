"""The list of saved trips."""

from datetime import UTC, date, datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from desktop.trips.listing import grouped
from planner.trip.trip import TripSummary


def titles(traveller):
    return sorted(row.title for row in traveller.find("Saved trips").rows if not isinstance(row, str))


def test_trips_are_renamed_duplicated_and_searched(planner):
    planner.press("F2")
    planner.type("Rename trip", "<b>x</b> & y")
    planner.press("Return")
    assert planner.window.trip.heading.title.text() == "<b>x</b> & y"
    labels = [label for label in planner.window.findChildren(QLabel) if "<b>x" in label.text()]
    assert labels and all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
    planner.press("Ctrl+D")
    assert titles(planner) == ["<b>x</b> & y", "Copy of <b>x</b> & y"]
    planner.type("Search trips", "copy florence")
    assert titles(planner) == ["Copy of <b>x</b> & y"]


def test_a_deleted_trip_comes_back_with_undo_and_is_gone_after_quitting(planner):
    planner.window.commands["saved.delete"].trigger()
    planner.wait_for(lambda: not titles(planner))
    planner.click("Undo")
    planner.restart()
    assert titles(planner) == ["Florence"]
    planner.click_row(planner.find("Saved trips"), lambda row: not isinstance(row, str))
    planner.settle()
    planner.window.commands["saved.delete"].trigger()
    planner.restart()
    assert titles(planner) == []


def test_the_next_trip_is_first_and_one_under_way_is_not_past():
    def trip(title, start=None, end=None):
        return TripSummary(id=title, title=title, status="ready", start=start, end=end, updated=datetime.now(UTC))

    trips = [
        trip("later", date(2030, 8, 1), date(2030, 8, 5)),
        trip("over", date(2030, 1, 1), date(2030, 1, 5)),
        trip("under way", date(2030, 5, 30), date(2030, 6, 1)),
        trip("undated"),
    ]
    rows = [row if isinstance(row, str) else row.title for row in grouped(trips, "", date(2030, 6, 1))]
    assert rows == ["Drafts", "undated", "Upcoming", "under way", "later", "Past", "over"]
