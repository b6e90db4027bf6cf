"""The days, the map and the ideas, side by side."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop.days.detail import Detail
from desktop.days.editor import Editor
from desktop.days.ideas import IdeasPane
from desktop.days.listing import DayList
from desktop.days.middle import Middle
from desktop.days.strip import DayStrip
from desktop.desk import Desk
from desktop.map.scene import Scene
from desktop.map.view import MapView
from desktop.settings import remembered, remembering_splitter, window_settings
from desktop.tasks import Latest
from desktop.trip.selection import Selection
from desktop.widgets.controls import Line, Text, action_button
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, column, row
from desktop.widgets.panels import EmptyState, Panel
from desktop.wording import money
from planner.trip.trip import Trip

DAYS_WIDTH, NARROWEST_DAYS, MAP_WIDTH, IDEAS_WIDTH = 440, 340, 300, 290
DAYS_SHARE, WIDEST_DAYS = 0.36, 560
ROOM_FOR_IDEAS, LEAST_FOR_IDEAS = 1300, 760  # a page this wide shows them unasked; and at all
LEAST_FOR_MAP = 600
IDEAS_SETTING = "panes/ideas"


class DaysPage(QWidget):
    room_wanted = Signal()

    def __init__(self, desk: Desk, selection: Selection, editor: Editor, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._desk, self._selection = desk, selection
        self._trip: Trip | None = None
        self._units = ""
        self._mapping = Latest(desk.tasks)
        self._map_day: date | None = None
        self.days, self._strip = DayList(selection, editor, actions), DayStrip(selection)
        self.map, self.detail = MapView(desk), Detail(desk, selection, actions)
        self.ideas = IdeasPane(desk, selection, editor, lambda: self.show_ideas(False))
        self._total, self._verdict = Text(style="strong", wrap=False), Line("", "small", "muted")
        ideas = action_button(actions["pane.ideas"], "Ideas")
        top = Panel(
            row(strip := self._strip.with_arrows(), ideas, gap=0, margin=(MEDIUM, 0, SMALL, 1), grow=strip), "bar"
        )
        foot = Panel(row(self._total, self._verdict, margin=(LARGE, SMALL, LARGE, SMALL), grow=self._verdict), "foot")
        left = Panel(column(top, self.days, foot, gap=0, grow=self.days))
        left.setMinimumWidth(NARROWEST_DAYS)
        self._middle = middle = Middle(self.map, self.detail)
        panes: dict[QWidget, int] = {left: DAYS_WIDTH, middle: MAP_WIDTH, self.ideas: IDEAS_WIDTH}
        self.waiting = EmptyState("route", "", "")
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.waiting)
        self._panes = remembering_splitter("days", panes, grow=middle)
        self._stack.addWidget(self._panes)
        self.ideas.hide()
        self.setMinimumWidth(NARROWEST_DAYS)  # the other panes give way
        self.setFocusProxy(self.days)
        self._strip.jumped.connect(self.days.scroll_to_day)
        self.days.ideas_wanted.connect(lambda: self.show_ideas(True))
        self.map.stop_selected.connect(selection.choose_stop)
        self.map.idea_selected.connect(self._choose_idea)
        selection.changed.connect(self._point_map)
        for changed in (desk.trip_changed, desk.planning_changed, desk.preferences_changed):
            changed.connect(self._show_trip)

    def show_ideas(self, wanted: bool) -> None:
        if wanted and self.width() < LEAST_FOR_IDEAS:
            self.room_wanted.emit()
        self.ideas.setVisible(wanted)
        (self.ideas if wanted else self.days).setFocus()
        window_settings().setValue(IDEAS_SETTING, wanted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The panes suit the room that there is, until the traveller arranges them."""
        wanted = window_settings().value(IDEAS_SETTING, self.width() >= ROOM_FOR_IDEAS, bool)
        self.ideas.setVisible(bool(wanted) and self.width() >= LEAST_FOR_IDEAS)
        self._middle.setVisible(self.width() >= LEAST_FOR_MAP)
        if remembered("panes/days").isEmpty():
            days = min(max(round(self.width() * DAYS_SHARE), DAYS_WIDTH), WIDEST_DAYS)
            rest = self.width() - days - (0 if self.ideas.isHidden() else IDEAS_WIDTH)
            self._panes.setSizes([days, max(rest, MAP_WIDTH), IDEAS_WIDTH])

    def showEvent(self, event: QShowEvent) -> None:
        self._show_trip()

    def _show_trip(self) -> None:
        trip, units = self._desk.trip, self._desk.preferences.units
        if trip is None or not self.isVisible():
            return
        self._stack.setCurrentIndex(int(bool(trip.days)))
        if not trip.days:
            self._show_waiting()
        elif trip is not self._trip or units != self._units:
            self._trip, self._units = trip, units
            self.days.show_trip(trip, units)
            self._strip.show_days(trip.days)
            self._show_cost(trip)
            self._mapping.start(self._show_map(trip))

    async def _show_map(self, trip: Trip) -> None:
        async def scene(_: object) -> Scene:
            return Scene(trip)

        self.map.show_scene(await self._desk.engine.run(scene))  # on a long trip, making it here would be a stall
        self._point_map()

    def _show_waiting(self) -> None:
        if self._desk.planning:
            self.waiting.say("Planning your days", "What the specialists have found so far is under Details.")
        else:
            self.waiting.say("Planning stopped", "What was found is kept. Resume to go on from there.")

    def _show_cost(self, trip: Trip) -> None:
        cost, budget = trip.cost, trip.request.budget if trip.request else None
        self._total.setText(f"About {money(cost.total, whole=True)}" if cost else "")
        if cost and cost.over_budget:
            self._verdict.say(f"{money(cost.over_budget, whole=True)} over budget: see Budget", "danger")
        elif cost and cost.missing:
            self._verdict.say(f"without {', '.join(cost.missing)}", "warning")
        else:
            self._verdict.say(f"of your {money(budget)} budget" if budget else "for the whole trip", "muted")

    def _point_map(self) -> None:
        day, stop = self._selection.day, self._selection.stop
        if (wanted := day.date if day else None) != self._map_day:
            self._map_day = wanted
            self.map.show_day(wanted)
        self.map.select(stop.id if stop else idea.id if (idea := self._selection.idea) else None)

    def _choose_idea(self, place_id: str) -> None:
        ideas = self._desk.trip.ideas if self._desk.trip else ()
        self._selection.choose_idea(next((idea.place for idea in ideas if idea.place.id == place_id), None))
