"""Where a trip begins. It is on screen before the planner has loaded, so it imports nothing of it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QPlainTextEdit, QWidget

from desktop.desk import Desk
from desktop.theme import colour, font
from desktop.widgets.art import draw_hills, draw_thumbnail
from desktop.widgets.controls import Button, Line, Text
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, STRETCH, WIDE, column, row
from desktop.widgets.painting import draw_box, draw_line, draw_wrapped
from desktop.widgets.panels import Notice, Panel

# None names a year, so that each stays in the future.
EXAMPLES = {
    "Tokyo in autumn": "Tokyo, 11-14 October, from London, 2 people, 3000 USD",
    "Italy by rail": "A week in Rome and Florence in May by train, for the art",
    "Paris with children": "4 days in Paris with 2 adults and 2 children, relaxed pace",
    "Lisbon on a budget": "3 days in Lisbon on a budget, vegetarian, views and markets",
}
HINT = "Enter to plan. Say as much or as little as you like."
COLUMN_WIDTH, NARROWEST_EXAMPLE = 780, 145
HILLS_SHARE = 0.27  # of the screen's height


class RequestBox(QPlainTextEdit):
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Describe your trip")
        self.setPlaceholderText("Where, when, who is going, and what you love…")
        self.setProperty("look", "bare")
        self.setFont(font("lead"))
        self.setTabChangesFocus(True)
        self.setFixedHeight(72)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        new_line = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not new_line:
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class Example(QAbstractButton):
    def __init__(self, title: str, request: str, plan: Callable[[str], None]) -> None:
        super().__init__()
        self._title, self._request = title, request
        self.setAccessibleName(title)
        self.setAccessibleDescription(request)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedHeight(166)
        self.clicked.connect(lambda: plan(request))

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self.underMouse() or self.hasFocus()
        words = self.rect().adjusted(MEDIUM, 88, -SMALL, 0)
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), 12, colour("surface"), colour("accent" if lit else "line"))
            draw_thumbnail(painter, QRectF(5, 5, self.width() - 10, 74), self._title, 8)
            draw_line(painter, words.adjusted(0, 0, 0, 18 - words.height()), self._title, "strong", colour("ink"))
            draw_wrapped(painter, words.adjusted(0, 21, 0, 0), self._request, "small", colour("muted"))


class Examples(Panel):
    """As many as there is room for."""

    def __init__(self, plan: Callable[[str], None]) -> None:
        self._examples = [Example(title, text, plan) for title, text in EXAMPLES.items()]
        super().__init__(row(*self._examples, gap=MEDIUM))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for position, example in enumerate(self._examples):
            example.setVisible(position * (NARROWEST_EXAMPLE + MEDIUM) + NARROWEST_EXAMPLE <= self.width())


class HomeScreen(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.request = RequestBox()
        self.problem = Notice(tone="danger")
        self._status = Line(HINT, "small", "muted")
        self._plan = Button("Plan my trip", self._submit, "primary", "sparkles")
        self._stop = Button("Stop", desk.stop, glyph="square")
        controls = row(self._status, self._stop, self._plan, grow=self._status)
        box = Panel(column(self.request, controls, margin=(LARGE, MEDIUM, MEDIUM, MEDIUM)), "card")
        promise = "Describe a trip and get days you can walk as written, with real places, opening hours and costs."
        heading = column(Text("Where to next?", "hero"), Text(promise, "lead", "muted"))
        inspiration = column(Text("Or try one of these", "strong", "muted"), Examples(self._try))
        middle = Panel(column(STRETCH, heading, column(box, self.problem), inspiration, STRETCH, STRETCH, gap=WIDE))
        middle.setMaximumWidth(COLUMN_WIDTH)
        self._columns = row(middle, gap=WIDE, margin=WIDE, grow=middle)
        self._columns.insertStretch(0)
        self._columns.addStretch()
        self.setLayout(self._columns)
        self.setFocusProxy(self.request)
        self._stop.hide()
        self.request.entered.connect(self._submit)
        self.request.textChanged.connect(desk.warm_up_model)
        desk.planning_changed.connect(self._show_planning)
        desk.request_refused.connect(self._show_refusal)
        desk.request_accepted.connect(self.request.clear)

    def add_aside(self, aside: QWidget) -> None:
        self._columns.insertWidget(2, aside)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        glow = QLinearGradient(area.topLeft(), area.bottomLeft())
        glow.setColorAt(0.2, colour("canvas"))
        glow.setColorAt(0.8, colour("sky"))
        with QPainter(self) as painter:
            painter.fillRect(area, glow)
            area.setTop(area.height() * (1 - HILLS_SHARE))
            draw_hills(painter, area, "Waybook", colour("hill"), colour("sky"))

    def _try(self, text: str) -> None:
        self.request.setPlainText(text)
        self._submit()

    def _submit(self) -> None:
        if self._desk.planning is None:
            self.problem.say("")
            self._desk.plan(self.request.toPlainText())

    def _show_planning(self) -> None:
        planning = self._desk.planning
        self._plan.setEnabled(planning is None)
        self._stop.setVisible(planning is not None)
        self._status.setText((planning.doing or "Getting ready…") if planning else HINT)

    def _show_refusal(self, text: str, reason: str) -> None:
        if text != self.request.toPlainText():
            self.request.setPlainText(text)
        self.problem.say(reason)
        self.request.setFocus()
