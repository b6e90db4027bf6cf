"""A chip for each day, to jump to it."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QBoxLayout

from desktop.days.rows import day_name
from desktop.theme import colour, day_colour
from desktop.trip.selection import Selection
from desktop.widgets.controls import icon_button
from desktop.widgets.layout import row
from desktop.widgets.painting import CENTRE, draw_box, draw_line, text_width
from desktop.widgets.rows import RowList
from desktop.wording import weekday
from planner.trip.plan import Day

Chip = tuple[int, Day | None]  # a day's index and the day, or None for the whole trip
HEIGHT, DOT, NAMED_CHIP = 46, 18, 62


class DayStrip(RowList[Chip]):
    jumped = Signal()

    def __init__(self, selection: Selection) -> None:
        super().__init__("Jump to a day")
        self._selection = selection
        self.setFlow(self.Flow.LeftToRight)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(HEIGHT)
        selection.changed.connect(self._mark_day)

    def with_arrows(self) -> QBoxLayout:
        """They show only when some days are out of sight."""
        bar = self.horizontalScrollBar()
        earlier = icon_button("chevron-left", "Earlier days", lambda: self._turn(-1), "narrow")
        later = icon_button("chevron-right", "Later days", lambda: self._turn(1), "narrow")

        def follow() -> None:
            for arrow, end in ((earlier, 0), (later, bar.maximum())):
                arrow.setVisible(bar.maximum() > 0)
                arrow.setEnabled(bar.value() != end)

        bar.rangeChanged.connect(follow)
        bar.valueChanged.connect(follow)
        follow()
        return row(earlier, self, later, gap=0, grow=self)

    def show_days(self, days: tuple[Day, ...]) -> None:
        self.show_rows([(0, None), *enumerate(days)])
        self._mark_day()

    def row_size(self, row: Chip) -> QSize:
        words = self._words(row)
        return QSize(text_width(words, "small") + (DOT + 20 if row[1] else 26) if words else DOT + 13, HEIGHT)

    def _words(self, chip: Chip) -> str:
        """Weekdays give way when there is no room for them all."""
        if chip[1] is None:
            return "All"
        return weekday(chip[1].date) if len(self.rows) * NAMED_CHIP <= self.width() else ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)

    def describe(self, row: Chip) -> str:
        return day_name(row[0], row[1]) if row[1] else "The whole trip"

    def row_chosen(self, row: Chip) -> None:
        self._selection.choose_day(row[1].date if row[1] else None)
        self.jumped.emit()

    def draw_row(self, painter: QPainter, area: QRect, row: Chip, selected: bool, hovered: bool) -> None:
        chip = area.adjusted(0, 9, -3, -9)
        if selected or hovered:
            draw_box(painter, chip, 14, colour("sunken"), colour("edge") if selected else None)
        if row[1]:
            dot = QRect(chip.x() + 5, chip.y() + 5, DOT, DOT)
            draw_box(painter, dot, DOT / 2, day_colour(row[0]))
            draw_line(painter, dot, str(row[0] + 1), "label", colour("on_accent"), CENTRE)
            chip.setLeft(dot.right())
        draw_line(painter, chip, self._words(row), "small", colour("ink"), CENTRE)

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turned = self.horizontalScrollBar(), event.angleDelta()
        bar.setValue(bar.value() - (turned.x() or turned.y()))

    def _turn(self, pages: int) -> None:
        bar = self.horizontalScrollBar()
        bar.setValue(bar.value() + pages * (self.width() - NAMED_CHIP))

    def _mark_day(self) -> None:
        day = self._selection.day
        self.mark(lambda chip: (chip[1] and chip[1].date) == (day and day.date), reveal=True)
