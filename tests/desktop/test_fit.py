"""What must fit a small window, and what a large one makes room for."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QLabel

from desktop.chat.bubbles import Answered
from desktop.window import SMALLEST_SIZE
from planner.trip.conversation import Message
from tests.trips import in_future, stops

SMALL_SCREEN_HEIGHT = 640  # 720, less a task bar and a title bar


def area_in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_the_ideas_follow_the_windows_width_until_the_traveller_chooses(planner):
    def ideas_show_at(width):
        planner.window.resize(width, 720)
        planner.wait_for(lambda: planner.days.width() > width - 300 and planner.days.width() < width)
        return planner.days.ideas.isVisible()

    assert ideas_show_at(1920) and not ideas_show_at(1280)
    planner.press("Ctrl+I")
    assert ideas_show_at(1920) and ideas_show_at(1280)


def test_the_ideas_and_the_conversation_take_turns_in_a_small_window(planner):
    planner.press("Ctrl+I")
    planner.press("Ctrl+J")
    planner.wait_for(lambda: not planner.days.ideas.isVisible())
    planner.press("Ctrl+I")
    planner.wait_for(lambda: planner.days.ideas.isVisible() and not planner.window.trip.chat.isVisible())


def test_a_message_covers_neither_the_title_nor_the_tabs_nor_the_days(planner):
    planner.select(stops(planner.trip, "sight")[0])
    planner.click("Pin")
    toast = area_in_window(planner.window.toast)
    clear = (planner.window.trip.heading.title, planner.find("Export"), planner.find("History"), planner.days.days)
    assert planner.toast and not [each for each in clear if toast.intersects(area_in_window(each))]


@pytest.mark.parametrize("width", [1000, 1280])
def test_a_message_keeps_clear_of_a_full_heading(planner, width):
    def covered():
        buttons = (each for each in planner.window.trip.bar.findChildren(QAbstractButton) if each.isVisible())
        return [each for each in buttons if area_in_window(planner.window.toast).intersects(area_in_window(each))]

    planner.plan(f"Rome, 4 days from {in_future(100)}, from London, 2 adults, 2 kids, 9000 USD, vegetarian, relaxed")
    planner.select(stops(planner.trip, "sight")[0])
    planner.click("Pin")
    planner.window.resize(width, 720)
    planner.wait_for(lambda: planner.window.trip.width() < width and planner.toast and not covered())


def test_in_the_smallest_window_the_map_gives_way_to_a_stops_buttons(planner):
    def overlapping():
        kinds = (QAbstractButton, QLabel)
        parts = [area_in_window(each) for kind in kinds for each in detail.findChildren(kind) if each.isVisible()]
        return [pair for pair in combinations(parts, 2) if pair[0].intersects(pair[1])]

    detail = planner.days.detail
    planner.select(stops(planner.trip, "sight")[0])
    planner.window.resize(SMALLEST_SIZE)
    planner.window.trip.toggle_progress()
    planner.wait_for(lambda: not planner.days.map.isVisible() and not overlapping())
    assert planner.window.rect().contains(area_in_window(planner.find("Remove")))
    planner.window.trip.toggle_progress()
    planner.wait_for(lambda: planner.days.map.isVisible() and not overlapping())


def test_a_dialog_grows_for_its_complaint_and_goes_back_to_the_field(planner):
    planner.click("Budget")
    planner.click("Add an expense")
    amount = planner.type("Amount", "lots")
    height = amount.height()
    planner.click("Add")
    dialog = planner.front
    planner.wait_for(lambda: planner.sees("above zero") and dialog.height() >= dialog.heightForWidth(dialog.width()))
    assert amount.height() == height and dialog.focusWidget() is amount
    dialog.reject()


def test_backups_are_listed_with_their_year(planner, home):
    (home / "backups").mkdir(exist_ok=True)
    (home / "backups" / "20200615T120000.db").touch()
    planner.window.offer_backups()
    backups = planner.find("Backup")
    assert "Jun 2020" in backups.itemText(backups.count() - 1)
    planner.click("Cancel")


def test_arrows_lead_to_the_days_that_the_strip_has_no_room_for(planner):
    assert not planner.all_named("Later days")
    planner.plan(f"Rome, 14 days from {in_future(100)}")
    assert not planner.find("Earlier days").isEnabled()
    planner.click("Later days")
    assert planner.find("Earlier days").isEnabled()


def test_a_long_trip_keeps_its_place_when_its_pane_is_resized(planner):
    planner.plan(f"Rome, 20 days from {in_future(100)}")
    days, last = planner.days.days, stops(planner.trip, "meal")[-1]
    planner.select(last)
    scrolled, width = days.verticalScrollBar().value(), days.width()
    planner.window.resize(1700, 720)
    planner.wait_for(lambda: days.width() > width)
    days.doItemsLayout()
    assert days.verticalScrollBar().value() > scrolled * 0.9


def test_dialogs_fit_a_small_screen(planner):
    for command in ("help.shortcuts", "help.about", "app.preferences", "file.export", "day.add-own"):
        planner.window.commands[command].trigger()
        planner.wait_for(lambda: planner.front is not planner.window)
        assert planner.front.height() <= SMALL_SCREEN_HEIGHT, command
        planner.front.reject()


def test_a_list_in_a_reply_shows_as_typed(qtbot):
    text = "Try <i>these</i>:\n• <b>x</b> & y\n• z"
    reply = Answered(Message(speaker="guide", text=text), print)
    qtbot.addWidget(reply)
    assert QTextDocumentFragment.fromHtml(reply.words.text()).toPlainText() == text
