"""Cards, notices, empty states and tabs."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QFrame, QGridLayout, QLayout, QScrollArea, QWidget

from desktop.widgets.controls import Button, Glyph, Text
from desktop.widgets.layout import LARGE, MEDIUM, SMALL, STRETCH, TIGHT, WIDE, Item, column, row
from desktop.widgets.painting import text_width

NOTICE_GLYPHS = {"accent": "info", "muted": "info", "warning": "triangle-alert", "danger": "triangle-alert"}


class Panel(QFrame):
    """`look` is one of the style sheet's, or empty for no background."""

    def __init__(self, layout: QLayout | None = None, look: str = "") -> None:
        super().__init__()
        self.setProperty("look", look)
        if layout:
            self.setLayout(layout)


def card(title: str, glyph: str, *items: Item) -> Panel:
    heading = Text(title, "name")
    top = row(Glyph(glyph, "accent", 18), heading, grow=heading)
    return Panel(column(top, *items, STRETCH, gap=MEDIUM, margin=LARGE), "card")


def labelled(title: str, control: Item) -> QBoxLayout:
    return column(Text(title, "label", "muted", wrap=False), control, gap=TIGHT)


def facts(pairs: Collection[tuple[str, str]], sure_width: int) -> QGridLayout:
    """Labels beside their values, and wider than `sure_width` only when there is room to spare."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(MEDIUM)
    grid.setVerticalSpacing(TIGHT + 1)
    label_width = max(text_width(label, "small") for label, _ in pairs)
    for line, (label, value) in enumerate(pairs):
        name = Text(label, "small", "muted")
        name.setMinimumWidth(min(label_width, sure_width))
        name.setMaximumWidth(label_width)
        for place, words in enumerate((name, Text(value, "small"))):
            words.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(words, line, place)
    grid.setColumnStretch(0, 2)
    grid.setColumnStretch(1, 5)
    return grid


def bullet(text: str, glyph: str) -> QBoxLayout:
    words = Text(text)
    words.setAlignment(Qt.AlignmentFlag.AlignTop)
    return row(column(Glyph(glyph, "accent"), STRETCH, gap=0), words, grow=words)


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


class Notice(Panel):
    """A tinted sentence, with buttons for what to do about it. It takes no room while it has nothing to say."""

    def __init__(self, text: str = "", tone: str = "warning", *buttons: QWidget) -> None:
        self._words = Text(text, tone="ink")
        glyph = Glyph(NOTICE_GLYPHS[tone], tone)
        super().__init__(
            row(glyph, self._words, *buttons, margin=(MEDIUM, SMALL, MEDIUM, SMALL), grow=self._words), tone
        )
        if not text:
            self.hide()

    def text(self) -> str:
        return self._words.text()

    def say(self, text: str) -> None:
        self._words.setText(text)
        self.setVisible(bool(text))


class EmptyState(Panel):
    """What belongs in an empty pane, and what to do next."""

    def __init__(self, glyph: str, title: str, advice: str, *buttons: QWidget) -> None:
        self._title, self._advice = Text(title, "heading"), Text(advice, tone="muted")
        for words in (self._title, self._advice):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture = row(STRETCH, Glyph(glyph, "accent", 32), STRETCH)
        next_steps = row(STRETCH, *buttons, STRETCH)
        super().__init__(column(STRETCH, picture, self._title, self._advice, next_steps, STRETCH, margin=WIDE))

    def say(self, title: str, advice: str) -> None:
        self._title.setText(title)
        self._advice.setText(advice)


class Tabs(QWidget):
    """Buttons of which one is chosen: tabs, a list of pages or a row of chips, as `look` and `box` decide."""

    chosen = Signal(str)

    def __init__(self, look: str = "tab", box: Callable[..., QBoxLayout] = row) -> None:
        super().__init__()
        self._look = look
        self._buttons: dict[str, Button] = {}
        self._group = QButtonGroup(self)
        self._box = box(STRETCH, gap=TIGHT)
        self.setLayout(self._box)

    def add(self, key: str, title: str, glyph: str = "") -> None:
        button = self._buttons[key] = Button(title, lambda: self.chosen.emit(key), self._look, glyph)
        button.setCheckable(True)
        button.setChecked(len(self._buttons) == 1)
        self._group.addButton(button)
        self._box.insertWidget(self._box.count() - 1, button)

    @property
    def current(self) -> str:
        return next((key for key, button in self._buttons.items() if button.isChecked()), "")

    def choose(self, key: str) -> None:
        self._buttons[key].click()
