"""Saved trips, searched and grouped by whether they are still to come."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QAction, QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from desktop.desk import Desk
from desktop.theme import colour
from desktop.widgets.art import draw_thumbnail
from desktop.widgets.controls import pop_up_menu
from desktop.widgets.layout import SMALL, TIGHT
from desktop.widgets.painting import draw_box, draw_line, draw_wrapped, two_lines
from desktop.widgets.rows import RowList
from desktop.wording import date_range
from planner.trip.text import fold, joined
from planner.trip.trip import TripSummary

Row = str | TripSummary  # a heading or a trip
STATUS_WORDS = {"asking": "Needs an answer", "unfinished": "Not finished"}
HEADING_SIZE, TRIP_SIZE, LONG_TRIP_SIZE = QSize(1, 30), QSize(1, 52), QSize(1, 66)
THUMBNAIL, WORDS_LEFT, LINE, LETTER_WIDTH = 36, 54, 17, 7.2


def grouped(trips: Sequence[TripSummary], words: str, today: date) -> list[Row]:
    if wanted := fold(words).split():
        trips = [trip for trip in trips if _matches(trip, wanted)]
    groups: dict[str, Sequence[Row]] = {
        "Drafts": [trip for trip in trips if not trip.end],
        "Upcoming": sorted((t for t in trips if t.end and t.end >= today), key=lambda trip: trip.start or today),
        "Past": sorted((t for t in trips if t.end and t.end < today), key=lambda t: t.start or today, reverse=True),
    }
    rows: list[Row] = []
    for heading, members in groups.items():
        rows += [heading, *members] if members else []
    return rows


def _matches(trip: TripSummary, wanted: list[str]) -> bool:
    known = fold(" ".join((trip.title, *trip.destinations, str(trip.start.year) if trip.start else "")))
    return all(word in known for word in wanted)


def _caption(trip: TripSummary) -> str:
    dates = date_range(trip.start, trip.end) if trip.start and trip.end else ""
    return joined(STATUS_WORDS.get(trip.status, ""), dates)


class TripList(RowList[Row]):
    def __init__(self, desk: Desk, search: QLineEdit, menu: Sequence[QAction]) -> None:
        super().__init__("Saved trips")
        self._desk, self._search, self._menu = desk, search, menu
        search.textChanged.connect(self._list)
        search.returnPressed.connect(self._open_first)
        desk.trips_changed.connect(self._list)
        desk.trip_changed.connect(self._mark_open_trip)
        self._list()

    def row_size(self, row: Row) -> QSize:
        if isinstance(row, str):
            return HEADING_SIZE
        # Counted and not measured, as there may be a thousand.
        is_long = " " in row.title and len(row.title) * LETTER_WIDTH > self.width() - WORDS_LEFT - TIGHT
        return LONG_TRIP_SIZE if is_long else TRIP_SIZE

    def selectable(self, row: Row) -> bool:
        return not isinstance(row, str)

    def describe(self, row: Row) -> str:
        return row if isinstance(row, str) else f"{row.title}\n{_caption(row)}"

    def draw_row(self, painter: QPainter, area: QRect, row: Row, selected: bool, hovered: bool) -> None:
        if isinstance(row, str):
            draw_line(painter, area.adjusted(SMALL, SMALL, 0, 0), row.upper(), "label", colour("on_frame_muted"))
            return
        if selected or hovered:
            edge = colour("on_frame_muted") if selected and self.hasFocus() else None
            draw_box(painter, area.adjusted(0, 1, 0, -1), 9, colour("frame_raised"), edge)
        picture = QRectF(area.x() + SMALL, area.y() + (area.height() - THUMBNAIL) // 2, THUMBNAIL, THUMBNAIL)
        draw_thumbnail(painter, picture, row.destinations[0] if row.destinations else row.title, 8)
        width, is_tall = area.width() - WORDS_LEFT - TIGHT, area.height() > TRIP_SIZE.height()
        title = list(filter(None, two_lines(row.title, "strong", width))) if is_tall else [row.title]
        line = QRect(area.x() + WORDS_LEFT, area.y() + (area.height() - LINE * (len(title) + 1)) // 2, width, LINE)
        for words in title:
            draw_line(painter, line, words, "strong", colour("on_frame"))
            line.translate(0, LINE)
        draw_line(painter, line, _caption(row), "small", colour("on_frame_muted"))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            advice = "No trip matches. Try fewer words." if self._desk.trips else "Trips you plan are saved here."
            with QPainter(self.viewport()) as painter:
                area = self.rect().adjusted(SMALL, SMALL, -SMALL, 0)
                draw_wrapped(painter, area, advice, "small", colour("on_frame_muted"))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if isinstance(self.current, TripSummary):
            pop_up_menu(self, self._menu, event.globalPos())

    def row_chosen(self, row: Row) -> None:
        if isinstance(row, TripSummary):
            self._desk.open_trip(row.id)

    def _list(self) -> None:
        self.show_rows(grouped(self._desk.trips, self._search.text(), date.today()))
        self._mark_open_trip()

    def _mark_open_trip(self) -> None:
        self.mark(lambda row: isinstance(row, TripSummary) and row.id == self._desk.trip_id)

    def _open_first(self) -> None:
        if self.rows:
            self.row_chosen(self.rows[1])
