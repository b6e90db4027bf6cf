"""The main window. It paints with the first screen alone, and is furnished once the planner has loaded."""

from __future__ import annotations

import importlib
from itertools import groupby
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from desktop.actions import ACTIONS, MENUS
from desktop.desk import Desk
from desktop.files.door import Files
from desktop.home.screen import HomeScreen
from desktop.later import asyncio
from desktop.settings import remembered, remembering_splitter, window_settings
from desktop.theme import icon
from desktop.trips.sidebar import Sidebar
from desktop.widgets.toast import Toast

if TYPE_CHECKING:
    from desktop.trip.screen import TripScreen

FIRST_SIZE, SMALLEST_SIZE = QSize(1440, 900), QSize(1000, 620)
SIDEBAR_WIDTH = 228
# Imported one to a turn of the event loop, as all at once they would be a stall.
FURNITURE = (
    "desktop.trips.listing",
    "desktop.home.welcome",
    "desktop.days.listing",
    "desktop.map.view",
    "desktop.days.page",
    "desktop.pages.overview",
    "desktop.chat.pane",
    "desktop.trip.screen",
)


class Window(QMainWindow):
    closed = Signal()

    trip: TripScreen  # once furnished

    def __init__(self) -> None:
        super().__init__()
        self.furnished = False
        self._guides: QWidget | None = None
        self.desk: Desk = Desk()
        self.files: Files = Files(self, self.desk)
        self.commands = {action.id: action.make(self) for action in ACTIONS}
        self.sidebar = Sidebar(self.desk, self.commands)
        self.home = HomeScreen(self.desk)
        self.screens = QStackedWidget()
        self.screens.addWidget(self.home)
        panes: dict[QWidget, int] = {self.sidebar: SIDEBAR_WIDTH, self.screens: SMALLEST_SIZE.width() - SIDEBAR_WIDTH}
        self.setCentralWidget(remembering_splitter("window", panes, grow=self.screens))
        self.toast = Toast(self)
        self._fill_menus()
        self.setWindowIcon(icon("waybook", size=128))
        self.setMinimumSize(SMALLEST_SIZE)
        if not self.restoreGeometry(remembered("geometry")):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self.desk.said.connect(self.toast.say)
        self.desk.damage_found.connect(lambda: self.offer_backups(damaged=True))
        self.desk.trip_changed.connect(self._show_screen)
        self.desk.planning_changed.connect(self._enable_actions)
        self._show_screen()
        self.home.setFocus()

    def start(self) -> None:
        self.files.watch_for_drops()
        self._open_trips()

    def new_trip(self) -> None:
        self.desk.close_trip()
        self.home.setFocus()

    def find_trip(self) -> None:
        self.sidebar.show()
        self.sidebar.search.setFocus()
        self.sidebar.search.selectAll()

    def toggle_sidebar(self) -> None:
        self.sidebar.setVisible(self.sidebar.isHidden())

    def show_preferences(self, page: str = "General") -> None:
        from desktop.preferences.dialog import PreferencesDialog

        PreferencesDialog(self, self.desk, page).open()

    def show_guides(self) -> None:
        async def show() -> None:
            await self.files.load("planner.app.guides")
            from desktop.guides.screen import GuidesScreen

            if self._guides is None:
                self._guides = GuidesScreen(self.desk)
                self.screens.addWidget(self._guides)
            self.desk.close_trip()
            self.toast.hide()  # it would cover the page's buttons
            self.screens.setCurrentWidget(self._guides)
            self._guides.setFocus()

        self.desk.tasks.start(show())

    def offer_backups(self, damaged: bool = False) -> None:
        from desktop.trouble.restoring import RestoreDialog

        if self.isVisible() and not any(dialog.isVisible() for dialog in self.findChildren(RestoreDialog)):
            RestoreDialog(self, self.desk, self._open_trips, damaged).open()

    def show_shortcuts(self) -> None:
        from desktop.help import shortcuts_dialog

        shortcuts_dialog(self).open()

    def show_about(self) -> None:
        from desktop.help import about_dialog

        about_dialog(self).open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toast.settle()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.furnished:
            self._tint_actions()

    def closeEvent(self, event: QCloseEvent) -> None:
        window_settings().setValue("geometry", self.saveGeometry())
        self.closed.emit()

    def _open_trips(self) -> None:
        def failed(reason: str) -> None:
            self.home.problem.say(reason)
            if not self.furnished:
                self.sidebar.say("Your trips could not be opened.")

        self.home.problem.say("")
        self.desk.tasks.start(self.desk.open() if self.furnished else self._furnish(), failed)

    async def _furnish(self) -> None:
        await self.desk.open()
        for module in FURNITURE:
            importlib.import_module(module)
            await asyncio.sleep(0)
        from desktop.home.welcome import Welcome
        from desktop.trip.screen import TripScreen
        from desktop.trips.listing import TripList

        saved = [action for id, action in self.commands.items() if id.startswith("saved.")]
        self.sidebar.hold(TripList(self.desk, self.sidebar.search, saved))
        await asyncio.sleep(0)
        if not self.desk.preferences.welcomed:
            self.home.add_aside(Welcome(self.desk, lambda: self.show_preferences("Model")))
            await asyncio.sleep(0)
        self.trip = TripScreen(self.desk, self.commands)
        await asyncio.sleep(0)
        self.screens.addWidget(self.trip)
        self.toast.keep_clear_of(self.trip.bar)
        await asyncio.sleep(0)
        self.trip.page("days").ensurePolished()  # now, rather than in the middle of the first run
        await asyncio.sleep(0)
        self._tint_actions()
        self.trip.attention_moved.connect(self._enable_actions)
        self.furnished = True
        self.desk.trip_changed.emit()  # a request may have been planned meanwhile

    def _tint_actions(self) -> None:
        for action in self.commands.values():
            if glyph := action.data():
                action.setIcon(icon(glyph))

    def _fill_menus(self) -> None:
        for title in MENUS:
            menu = self.menuBar().addMenu(title)
            ids = (action.id for action in ACTIONS if action.menu == title)
            for _, area in groupby(ids, key=lambda id: id.partition(".")[0]):
                menu.addActions([self.commands[id] for id in area])
                menu.addSeparator()

    def _show_screen(self) -> None:
        trip = self.desk.trip if self.furnished else None
        self.screens.setCurrentWidget(self.trip if trip else self.home)
        self.setWindowTitle(f"{trip.title} – Waybook" if trip else "Waybook")
        self._enable_actions()

    def _enable_actions(self) -> None:
        for action in ACTIONS:
            self.commands[action.id].setEnabled(action.when(self))
