"""A passing message at the top of the window."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.widgets.controls import Button, Glyph, Text, icon_button
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, TIGHT, row
from desktop.widgets.painting import text_width
from desktop.widgets.panels import Panel

SHOWN_MS = 8000
WIDEST_TEXT = 310
LONGEST_NEWS = 130  # characters
# It starts from the part of a trip's heading that is often empty: after the tabs and, given room, before Stop.
FROM_TOP, AFTER_TABS, FROM_RIGHT = 76, 728, 300
REARRANGEMENTS = (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


@dataclass(frozen=True)
class Message:
    text: str
    problem: bool = False  # stays until it is dismissed or replaced
    offer: str = ""  # a button, such as Undo
    accept: Callable[[], object] | None = None


class Toast(Panel):
    def __init__(self, window: QWidget) -> None:
        self.message = Message("")
        self._glyph, self._words = Glyph("info", "sun"), Text(tone="on_frame")
        self._offer = Button("", self._accept, "sun")
        self._more = Button("More", self._show_in_full, "frame")
        close = icon_button("x", "Dismiss", self.hide, "frame")
        parts = (self._glyph, self._words, self._more, self._offer, close)
        super().__init__(row(*parts, gap=MEDIUM, margin=(LARGE, SMALL, SMALL, SMALL)), "toast")
        self.setParent(window)
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        self._bar: QWidget | None = None
        self._settling = QTimer(self, singleShot=True, interval=0)  # once the bar has been laid out
        self._settling.timeout.connect(self.settle)
        self.hide()

    def keep_clear_of(self, bar: QWidget) -> None:
        """It moves down as far as it must to leave the bar's buttons in view."""
        self._bar = bar
        bar.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in REARRANGEMENTS and self.isVisible():
            self._settling.start()
        return False

    def say(self, message: Message) -> None:
        self.message = message
        self._glyph.become("triangle-alert" if message.problem else "circle-check", "sun")
        shown = message.text if message.problem else textwrap.shorten(message.text, LONGEST_NEWS, placeholder="…")
        self._words.setText(shown)
        self._more.setVisible(not message.problem and len(message.text) > LONGEST_NEWS)
        self._words.setFixedWidth(min(text_width(message.text, "body") + SMALL, WIDEST_TEXT))
        self._offer.relabel(message.offer)
        self._offer.setVisible(bool(message.offer))
        self.show()
        self.raise_()
        self.settle()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message.text))
        if message.problem:
            self._timer.stop()
        else:
            self._timer.start()

    def settle(self) -> None:
        if (window := self.parentWidget()) and (layout := self.layout()):
            layout.activate()
            width = layout.sizeHint().width()
            self.resize(width, self.heightForWidth(width))
            spare = window.width() - width
            area = QRect(QPoint(min(max(spare - FROM_RIGHT, AFTER_TABS), spare - SMALL), FROM_TOP), self.size())
            buttons = self._bar.findChildren(QAbstractButton) if self._bar else []
            taken = [QRect(each.mapTo(window, QPoint()), each.size()) for each in buttons if each.isVisible()]
            for button in sorted(taken, key=QRect.top):
                if area.intersects(button):
                    area.moveTop(button.bottom() + TIGHT)
            self.move(area.topLeft())

    def _show_in_full(self) -> None:
        self._timer.stop()
        self._more.hide()
        self._words.setText(self.message.text)
        self.settle()

    def _accept(self) -> None:
        self.hide()
        if self.message.accept:
            self.message.accept()
