"""Labels, buttons and fields. Whatever text they are given shows as typed, never as markup."""

import html
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from desktop.theme import colour, draw_icon, font, icon
from desktop.theme.fonts import TextStyle
from desktop.theme.icons import ICON_SIZE
from desktop.widgets.painting import draw_line

ICON_TONES = {"primary": "on_accent", "link": "accent", "sun": "frame", "frame": "on_frame_muted", "assumed": "warning"}
BOLD_LOOKS = ("primary", "sun", "tab")


def plain_tip(text: str) -> str:
    """A tooltip that Qt cannot mistake for markup."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def without_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def open_link(address: str) -> None:
    """Addresses come from guides and services, so only web pages open."""
    url = QUrl(address)
    if url.scheme() in ("http", "https") and url.host():
        QDesktopServices.openUrl(url)


def pop_up_menu(parent: QWidget, actions: Sequence[QAction], at: QPoint) -> None:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addActions(list(actions))
    menu.popup(at)


def restyle(widget: QWidget, name: str, value: str | bool) -> None:
    """Change a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class Text(QLabel):
    def __init__(self, text: str = "", style: TextStyle = "body", tone: str = "ink", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(font(style))
        self.setProperty("tone", tone)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(1)  # one long word must not widen the window

    def say(self, text: str, tone: str = "") -> None:
        """Show this text, or take no room when there is none."""
        self.setText(text)
        self.setVisible(bool(text))
        if tone:
            restyle(self, "tone", tone)

    def complain(self, reason: str) -> None:
        self.say(reason, "danger")


class Line(Text):
    """One line, cut short with an ellipsis when it does not fit."""

    def __init__(self, text: str = "", style: TextStyle = "body", tone: str = "ink") -> None:
        super().__init__(text, style, tone, wrap=False)
        self._style = style
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_line(painter, self.rect(), self.text(), self._style, colour(self.property("tone")))


def badge(text: str, tone: str = "muted") -> Text:
    label = Text(text, "label", tone, wrap=False)
    label.setProperty("badge", tone)
    label.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return label


class Glyph(QWidget):
    def __init__(self, name: str, tone: str = "muted", size: int = ICON_SIZE) -> None:
        super().__init__()
        self._name, self._tone = name, tone
        self.setFixedSize(size, size)

    def become(self, name: str, tone: str) -> None:
        self._name, self._tone = name, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_icon(painter, self._name, self.rect(), colour(self._tone))


class Button(QPushButton):
    """`look` is one of the style sheet's: plain, primary, quiet, link, chip, tab and so on."""

    def __init__(
        self, text: str, pressed: Callable[[], object] | None = None, look: str = "plain", glyph: str = ""
    ) -> None:
        super().__init__()
        self._glyph = glyph
        self.setProperty("look", look)
        self.setFont(font("strong" if look in BOLD_LOOKS else "body"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        self.relabel(text)
        self._tint()
        if pressed:
            self.clicked.connect(lambda: pressed())

    def relabel(self, text: str) -> None:
        gap = " " if self._glyph and text else ""  # a style sheet cannot space an icon from its text
        self.setText(gap + without_mnemonic(text))
        self.setAccessibleName(text)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._tint()
        super().changeEvent(event)

    def _tint(self) -> None:
        if self._glyph:
            self.setIcon(icon(self._glyph, ICON_TONES.get(self.property("look"), "muted")))


def icon_button(glyph: str, name: str, pressed: Callable[[], object] | None = None, look: str = "quiet") -> Button:
    button = Button("", pressed, look, glyph)
    button.setAccessibleName(name)
    button.setToolTip(plain_tip(name))
    return button


def action_button(action: QAction, text: str = "", look: str = "quiet") -> Button:
    """A button for one of the window's actions, enabled when that is."""
    button = Button(text, action.trigger, look, action.data())
    keys = action.shortcut().toString(action.shortcut().SequenceFormat.NativeText)
    button.setAccessibleName(text or action.iconText())
    button.setToolTip(plain_tip(f"{action.iconText()} ({keys})" if keys else action.iconText()))
    button.setEnabled(action.isEnabled())
    action.enabledChanged.connect(button.setEnabled)
    return button


def link_button(title: str, address: str) -> Button:
    button = Button(title, lambda: open_link(address), "link", "external-link")
    button.setToolTip(plain_tip(address))
    return button


class Field(QLineEdit):
    def __init__(self, name: str, hint: str = "", text: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)


class Choice(QComboBox):
    """A drop-down of titles, each standing for a value."""

    def __init__(self, name: str, titles: Mapping[str, str], value: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        for key, title in titles.items():
            self.addItem(title, key)
        self.choose(value)

    @property
    def value(self) -> str:
        return str(self.currentData())

    def choose(self, value: str) -> None:
        self.setCurrentIndex(max(self.findData(value), 0))
