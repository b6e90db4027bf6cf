"""A question from the planner, with its choices and room for an answer of one's own."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from desktop.theme import colour, draw_icon
from desktop.widgets.art import draw_thumbnail
from desktop.widgets.controls import Button, Field, Text
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, WIDE, column, row
from desktop.widgets.painting import draw_box, draw_wrapped, wrapped_height
from desktop.widgets.panels import Panel
from planner.trip.errors import Question

PICTURE, ARROW = 52, 16  # pixels across
USUAL_WIDTH = 400


class Option(QAbstractButton):
    """One answer. A suggested place comes with a reason, and gets a picture."""

    def __init__(self, title: str, reason: str, chosen: Callable[[], object]) -> None:
        super().__init__()
        self._title, self._reason = title, reason
        self._left = MEDIUM + (PICTURE + SMALL if reason else 0)
        self.setAccessibleName(title)
        self.setAccessibleDescription(reason)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.clicked.connect(lambda: chosen())

    def sizeHint(self) -> QSize:
        return QSize(USUAL_WIDTH, self.heightForWidth(USUAL_WIDTH))

    def heightForWidth(self, width: int) -> int:
        return max(self._words(width).height(), PICTURE - SMALL if self._reason else 0) + 2 * MEDIUM

    def paintEvent(self, event: QPaintEvent) -> None:
        lit, words = self.underMouse() or self.hasFocus(), self._words(self.width())
        words.moveTop((self.height() - words.height()) // 2)
        arrow = QRect(self.width() - ARROW - MEDIUM, (self.height() - ARROW) // 2, ARROW, ARROW)
        with QPainter(self) as painter:
            draw_box(
                painter,
                self.rect(),
                10,
                colour("accent_soft" if lit else "surface"),
                colour("accent" if lit else "line"),
            )
            if self._reason:
                picture = QRectF(SMALL, (self.height() - PICTURE) // 2, PICTURE, PICTURE)
                draw_thumbnail(painter, picture, self._title.partition(",")[0], 8)
            below = draw_wrapped(painter, words, self._title, "strong", colour("ink"))
            draw_wrapped(painter, words.translated(0, below + 2), self._reason, "small", colour("muted"))
            draw_icon(painter, "arrow-right", arrow, colour("accent"))

    def _words(self, width: int) -> QRect:
        room = max(width - self._left - ARROW - 2 * MEDIUM, 1)
        height = wrapped_height(self._title, "strong", room) + wrapped_height(self._reason, "small", room)
        return QRect(self._left, 0, room, height)


class QuestionCard(Panel):
    def __init__(self, question: Question, answer: Callable[[str], None]) -> None:
        own = Field("Your own answer", "Or answer in your own words" if question.choices else "Your answer")

        def send() -> None:
            if own.text().strip():
                answer(own.text())

        own.returnPressed.connect(send)
        options = zip_longest(question.choices, question.reasons, fillvalue="")
        choices = column(*(Option(choice, reason, partial(answer, choice)) for choice, reason in options))
        reply = row(own, Button("Answer", send, "primary"))
        super().__init__(column(Text(question.text, "heading"), choices, reply, gap=LARGE, margin=WIDE), "card")
