"""A calendar on which two clicks choose a range of days."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QRect, Qt
from PySide6.QtGui import QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QToolButton, QWidget

from desktop.theme import colour, icon
from desktop.widgets.controls import Text
from desktop.widgets.layout import MEDIUM, column
from desktop.widgets.painting import CENTRE, draw_box, draw_line
from desktop.widgets.panels import Panel


def _date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class RangeCalendar(QCalendarWidget):
    def __init__(self, first: date, last: date) -> None:
        super().__init__()
        self.first, self.last = first, last
        self.setAccessibleName("Dates of the trip")
        self.setMinimumDate(QDate.currentDate())
        self.setSelectedDate(QDate(first.year, first.month, first.day))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setMinimumSize(308, 270)
        quiet = QTextCharFormat()
        quiet.setForeground(colour("muted"))
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, quiet)
        for name, glyph in (("qt_calendar_prevmonth", "chevron-left"), ("qt_calendar_nextmonth", "chevron-right")):
            if arrow := self.findChild(QToolButton, name):
                arrow.setIcon(icon(glyph))

    def paintCell(self, painter: QPainter, area: QRect, cell: QDate) -> None:
        day, tone = _date(cell), "ink" if cell.month() == self.monthShown() else "muted"
        painter.save()
        painter.fillRect(area, colour("surface"))
        inside = area.adjusted(0, 2, 0, -2)
        if day in (self.first, self.last):
            draw_box(painter, inside, 8, colour("accent"))
            tone = "on_accent"
        elif self.first < day < self.last:
            painter.fillRect(inside, colour("accent_soft"))
        elif cell == self.selectedDate():  # where the keyboard is
            draw_box(painter, inside, 8, colour("surface"), colour("accent"))
        draw_line(painter, area, str(day.day), "body", colour("edge" if cell < self.minimumDate() else tone), CENTRE)
        painter.restore()


class RangePicker(Panel):
    def __init__(self, anchor: QWidget, first: date, last: date, chosen: Callable[[date, date], None]) -> None:
        self._chosen = chosen
        self._has_first = False
        self._calendar = RangeCalendar(first, last)
        self._hint = Text("Choose the first day.", "small", "muted")
        super().__init__(column(self._calendar, self._hint, margin=MEDIUM), "popup")
        self.setParent(anchor, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._calendar.clicked.connect(self._pick)
        self._calendar.activated.connect(self._pick)
        self.adjustSize()
        self.move(anchor.mapToGlobal(anchor.rect().bottomRight()) - self.rect().topRight())
        self._calendar.setFocus()

    def _pick(self, cell: QDate) -> None:
        day, calendar = _date(cell), self._calendar
        if self._has_first and day >= calendar.first:
            self._chosen(calendar.first, day)
            self.close()
            return
        self._has_first = True
        calendar.first = calendar.last = day
        calendar.updateCells()
        self._hint.setText("Now choose the last day.")
