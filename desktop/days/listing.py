"""The days as one list, with dragging within and between them."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)

from desktop.days.dragging import IDEA, STOP, drag
from desktop.days.editor import Editor, Slot
from desktop.days.painter import DayPainter
from desktop.days.rows import DayFoot, DayHead, Row, StopRow, day_name, leg_words, rows_of, stop_hours, stop_reason
from desktop.theme import colour
from desktop.trip.selection import Selection
from desktop.widgets.controls import pop_up_menu
from desktop.widgets.layout import LARGE, MEDIUM
from desktop.widgets.painting import draw_box
from desktop.widgets.rows import RowList
from desktop.wording import clock, price
from planner.trip.trip import Trip

EDGE, EDGE_STEP, EDGE_MS = 44, 14, 16  # a drag this near the top or bottom scrolls, by so many pixels so often
ROWS_A_TURN = 80  # measured in one turn of the event loop


class DayList(RowList[Row]):
    ideas_wanted = Signal()

    def __init__(self, selection: Selection, editor: Editor, actions: Mapping[str, QAction]) -> None:
        super().__init__("Days")
        self._selection, self._editor, self._actions = selection, editor, actions
        self._painter: DayPainter | None = None
        self._dragged_to: QPoint | None = None
        self._edge_scroller = QTimer(self, interval=EDGE_MS)
        self._edge_scroller.timeout.connect(self._scroll_at_edge)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setBatchSize(ROWS_A_TURN)
        self.setDragDropMode(self.DragDropMode.DragDrop)
        self.activated.connect(lambda: actions["stop.time"].trigger())
        selection.changed.connect(lambda: self._mark_selection(reveal=True))

    def show_trip(self, trip: Trip, units: str) -> None:
        same_trip = self._painter is not None and self._painter.trip.id == trip.id
        if not same_trip:
            self.verticalScrollBar().setValue(0)
        self._choose_measuring()
        self._painter = DayPainter(trip, units, self.viewport().width())
        self.show_rows(rows_of(trip))
        self._mark_selection(reveal=False)

    def scroll_to_day(self) -> None:
        if self.currentIndex().isValid():
            self.scrollTo(self.currentIndex(), self.ScrollHint.PositionAtTop)
        else:
            self.scrollToTop()

    def row_size(self, row: Row) -> QSize:
        return QSize(1, self._painter.height(row) if self._painter else 0)

    def draw_row(self, painter: QPainter, area: QRect, row: Row, selected: bool, hovered: bool) -> None:
        if self._painter:
            self._painter.draw(painter, area, row, selected, hovered)

    def describe(self, row: Row) -> str:
        if not (isinstance(row, StopRow) and self._painter):
            weather = isinstance(row, DayHead) and row.weather
            return day_name(row.index, row.day) + (f"\nWeather: {weather.source.label}" if weather else "")
        stop = row.stop
        lines = (
            f"{clock(stop.start.time())} {stop.name}",
            stop_reason(stop),
            stop_hours(stop),
            price(stop.price, self._painter.trip) if stop.price else "",
            leg_words(stop.leg, self._painter.units) if stop.leg and stop.leg.minutes else "",
            stop.note,
            *stop.conflicts,
        )
        return "\n".join(filter(None, lines))

    def selectable(self, row: Row) -> bool:
        return not isinstance(row, DayFoot)

    def draggable(self, row: Row) -> bool:
        return isinstance(row, StopRow) and not row.stop.fixed

    def row_chosen(self, row: Row) -> None:
        if isinstance(row, StopRow):
            self._selection.choose_stop(row.stop.id)
        else:
            self._selection.choose_day(row.day.date)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._painter:
            self._painter = DayPainter(self._painter.trip, self._painter.units, self.viewport().width())
        self._choose_measuring()
        super().resizeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        row, button = self.row_at(point), self._button_at(point)
        if not (row and button):
            super().mousePressEvent(event)
            return
        self._selection.choose_day(row.day.date)
        if button == "pane.ideas":
            self.ideas_wanted.emit()
        else:
            self._actions[button].trigger()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over_button = self._button_at(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over_button else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        areas = ("stop.", "move.") if self._selection.stop else ("day.",)
        pop_up_menu(self, [action for id, action in self._actions.items() if id.startswith(areas)], event.globalPos())

    def startDrag(self, supported: Qt.DropAction) -> None:
        if stop := self._selection.stop:
            drag(self, STOP, stop.name)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(STOP) or event.mimeData().hasFormat(IDEA))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._drag_to(event.position().toPoint())
        event.setAccepted(self._landing(event.position().toPoint()) is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._drag_to(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self._drag_to(None)
        if landing := self._landing(event.position().toPoint()):
            event.acceptProposedAction()
            (self._editor.move_to if event.mimeData().hasFormat(STOP) else self._editor.add_idea)(landing[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._dragged_to is not None and (landing := self._landing(self._dragged_to)):
            with QPainter(self.viewport()) as painter:
                draw_box(painter, landing[1], 2, colour("accent"))

    def _choose_measuring(self) -> None:
        """Measuring in batches would lose the place in the list, and is needless once the texts are measured."""
        keep_place = self.verticalScrollBar().value() > 0
        self.setLayoutMode(self.LayoutMode.SinglePass if keep_place else self.LayoutMode.Batched)

    def _mark_selection(self, reveal: bool) -> None:
        day, stop = self._selection.day, self._selection.stop
        if stop:
            self.mark(lambda row: isinstance(row, StopRow) and row.stop.id == stop.id, reveal)
        else:
            self.mark(lambda row: day is not None and isinstance(row, DayHead) and row.day.date == day.date)

    def _button_at(self, point: QPoint) -> str | None:
        row = self.row_at(point)
        if not (isinstance(row, DayFoot) and row.day.free and self._painter):
            return None
        buttons = self._painter.foot_buttons(self.visualRect(self.indexAt(point)))
        return next((id for id, (_, _, place) in buttons.items() if place.contains(point)), None)

    def _landing(self, point: QPoint) -> tuple[Slot, QRect] | None:
        """Where a drop here would go, and the line that shows it."""
        index = self.indexAt(point)
        row, area = self.row_for(index), self.visualRect(index)
        if row is None or row.day.free is None:
            return None
        position, y = index.row(), area.top()
        if isinstance(row, DayHead) or (isinstance(row, StopRow) and point.y() > area.center().y()):
            position, y = position + 1, area.bottom()
        following = self.rows[position]
        slot = Slot(row.day.date, following.stop.id if isinstance(following, StopRow) else None)
        return slot, QRect(2 * MEDIUM, y - 1, area.width() - 2 * MEDIUM - LARGE, 3)

    def _drag_to(self, point: QPoint | None) -> None:
        self._dragged_to = point
        if point is None:
            self._edge_scroller.stop()
        elif not self._edge_scroller.isActive():
            self._edge_scroller.start()
        self.viewport().update()

    def _scroll_at_edge(self) -> None:
        if self._dragged_to is not None:
            y, bar = self._dragged_to.y(), self.verticalScrollBar()
            bar.setValue(bar.value() + EDGE_STEP * ((y > self.viewport().height() - EDGE) - (y < EDGE)))
