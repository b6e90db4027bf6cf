"""Everything that the window can be told to do. Menus, shortcuts, buttons and the help all come from this list."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence

if TYPE_CHECKING:
    from desktop.window import Window

Key = QKeySequence.StandardKey
Role = QAction.MenuRole
TRIP, EDIT, DAY, VIEW, HELP = MENUS = ("&Trip", "&Edit", "&Day", "&View", "&Help")


def always(window: Window) -> bool:
    return True


def loaded(window: Window) -> bool:
    return window.furnished


def trip_open(window: Window) -> bool:
    return window.furnished and window.desk.trip is not None


def planned(window: Window) -> bool:
    return window.furnished and bool(window.desk.trip and window.desk.trip.days)


def running(window: Window) -> bool:
    return window.desk.planning is not None


def at_rest(window: Window) -> bool:
    return planned(window) and not running(window)


def stopped(window: Window) -> bool:
    return bool(window.desk.trip and window.desk.trip.status == "unfinished") and not running(window)


def undoable(window: Window) -> bool:
    return bool(window.desk.trip and window.desk.trip.can_undo)


def redoable(window: Window) -> bool:
    return bool(window.desk.trip and window.desk.trip.can_redo)


def in_days(window: Window) -> bool:
    return planned(window) and window.trip.page_name == "days"


def stop_chosen(window: Window) -> bool:
    return in_days(window) and bool((stop := window.trip.selection.stop) and not stop.fixed)


def idea_chosen(window: Window) -> bool:
    return in_days(window) and window.trip.selection.idea is not None


@dataclass(frozen=True)
class Action:
    id: str  # from area to verb. A line divides a menu wherever the area changes
    title: str
    menu: str
    run: Callable[[Window], object]
    when: Callable[[Window], bool] = always
    keys: str | Key = ""
    glyph: str = ""
    role: Role = Role.NoRole

    def make(self, window: Window) -> QAction:
        action = QAction(self.title, window)
        action.setShortcut(QKeySequence(self.keys))
        action.setData(self.glyph)
        action.setMenuRole(self.role)
        action.triggered.connect(lambda: self.run(window))
        return action


def _page(number: int, name: str, title: str) -> Action:
    return Action(f"page.{name}", title, VIEW, lambda w: w.trip.show_page(name), trip_open, f"Ctrl+{number}")


PAGES = {
    "days": "Days", "overview": "Overview", "details": "Details", "budget": "Budget", "packing": "Packing",
    "request": "Request", "history": "History",
}  # fmt: skip

# fmt: off
ACTIONS = (
    Action("trip.new", "New trip", TRIP, lambda w: w.new_trip(), always, Key.New, "plus"),
    Action("trip.find", "Find a trip", TRIP, lambda w: w.find_trip(), always, Key.Find, "search"),
    Action("plan.stop", "Stop planning", TRIP, lambda w: w.desk.stop(), running, "Ctrl+.", "square"),
    Action("plan.resume", "Resume planning", TRIP, lambda w: w.desk.resume(), stopped, "Ctrl+R", "play"),
    Action("plan.refresh", "Refresh prices, weather and events", TRIP, lambda w: w.desk.refresh(), at_rest, "F5",
           "refresh-cw"),
    Action("plan.another", "Plan another version", TRIP, lambda w: w.trip.plan_another(), planned, "", "shuffle"),
    Action("file.open", "Open a .waybook file…", TRIP, lambda w: w.files.choose_parcels(), loaded, Key.Open),
    Action("file.import", "Import places or bookings…", TRIP, lambda w: w.files.choose_imports(), planned,
           "Ctrl+Shift+I", "map-pin"),
    Action("file.paste", "Paste places or a booking…", TRIP, lambda w: w.files.paste(), planned, "Ctrl+Shift+V"),
    Action("file.export", "Export…", TRIP, lambda w: w.files.export(), planned, "Ctrl+E", "download"),
    Action("saved.rename", "Rename…", TRIP, lambda w: w.trip.rename(), trip_open, "F2", "pencil"),
    Action("saved.duplicate", "Duplicate", TRIP, lambda w: w.desk.duplicate(), planned, "Ctrl+D", "copy"),
    Action("saved.delete", "Delete trip", TRIP, lambda w: w.desk.delete(), trip_open, "", "trash"),
    Action("app.guides", "Guides", TRIP, lambda w: w.show_guides(), loaded, "Ctrl+Shift+G", "book-open"),
    Action("app.backups", "Restore a backup…", TRIP, lambda w: w.offer_backups()),
    Action("app.preferences", "Preferences…", TRIP, lambda w: w.show_preferences(), loaded, "Ctrl+,", "settings",
           Role.PreferencesRole),
    Action("app.quit", "Quit", TRIP, lambda w: w.close(), always, "Ctrl+Q", role=Role.QuitRole),

    Action("history.undo", "Undo", EDIT, lambda w: w.desk.undo(), undoable, Key.Undo, "undo-2"),
    Action("history.redo", "Redo", EDIT, lambda w: w.desk.redo(), redoable, "Ctrl+Shift+Z", "redo-2"),
    Action("stop.pin", "Pin or unpin", EDIT, lambda w: w.trip.editor.pin(), stop_chosen, "Ctrl+Shift+P", "pin"),
    Action("stop.swap", "Swap for something similar", EDIT, lambda w: w.trip.editor.swap(), stop_chosen,
           "Ctrl+Shift+W", "shuffle"),
    Action("stop.time", "Set day, time or length…", EDIT, lambda w: w.trip.editor.set_time(), stop_chosen, "Ctrl+T",
           "clock"),
    Action("stop.note", "Add a note…", EDIT, lambda w: w.trip.editor.set_note(), stop_chosen, "Ctrl+Shift+N",
           "sticky-note"),
    Action("stop.remove", "Remove from the day", EDIT, lambda w: w.trip.editor.remove(), stop_chosen, Key.Delete,
           "trash"),
    Action("move.earlier", "Move earlier", EDIT, lambda w: w.trip.editor.shift(-1), stop_chosen, "Alt+Up", "arrow-up"),
    Action("move.later", "Move later", EDIT, lambda w: w.trip.editor.shift(1), stop_chosen, "Alt+Down", "arrow-down"),
    Action("move.back", "Move to the day before", EDIT, lambda w: w.trip.editor.shift_day(-1), stop_chosen, "Alt+Left"),
    Action("move.on", "Move to the next day", EDIT, lambda w: w.trip.editor.shift_day(1), stop_chosen, "Alt+Right"),

    Action("day.add-idea", "Add the selected idea", DAY, lambda w: w.trip.editor.add_idea(), idea_chosen,
           "Ctrl+Return", "plus"),
    Action("day.add-own", "Add a place of your own…", DAY, lambda w: w.trip.editor.add_own_place(), in_days,
           "Ctrl+Shift+A", "map-pin"),
    Action("day.replan", "Replan this day", DAY, lambda w: w.trip.editor.replan_day(), in_days, "Ctrl+Shift+R",
           "refresh-cw"),

    *(_page(number, name, title) for number, (name, title) in enumerate(PAGES.items(), start=1)),
    Action("pane.trips", "Show or hide trips", VIEW, lambda w: w.toggle_sidebar(), always, "Ctrl+B", "panel-left"),
    Action("pane.ideas", "Show or hide ideas", VIEW, lambda w: w.trip.toggle_ideas(), planned, "Ctrl+I", "lightbulb"),
    Action("pane.chat", "Show or hide the conversation", VIEW, lambda w: w.trip.chat.toggle(), trip_open, "Ctrl+J",
           "message-circle"),
    Action("pane.progress", "Show or hide progress", VIEW, lambda w: w.trip.toggle_progress(), trip_open, "Ctrl+G",
           "activity"),

    Action("help.shortcuts", "Keyboard shortcuts", HELP, lambda w: w.show_shortcuts(), loaded, "F1", "circle-help"),
    Action("help.about", "About Waybook", HELP, lambda w: w.show_about(), loaded, role=Role.AboutRole),
)
# fmt: on
