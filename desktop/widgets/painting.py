"""Strokes that the painted rows and charts share."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from desktop.theme.fonts import TextStyle, font

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = Qt.TextFlag.TextWordWrap
ANY_HEIGHT = 10_000


@cache
def _metrics(style: TextStyle) -> QFontMetrics:
    return QFontMetrics(font(style))


def draw_line(
    painter: QPainter, area: QRect, text: str, style: TextStyle, tint: QColor, align: Qt.AlignmentFlag = LEFT
) -> None:
    """One line of text, cut short to fit."""
    painter.setFont(font(style))
    painter.setPen(tint)
    shown = _metrics(style).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, align | Qt.TextFlag.TextSingleLine, shown)


def two_lines(text: str, style: TextStyle, width: int) -> tuple[str, str]:
    """As many words as fit, and the rest."""
    words = text.split()
    count = 1
    while count < len(words) and text_width(" ".join(words[: count + 1]), style) <= width:
        count += 1
    return " ".join(words[:count]), " ".join(words[count:])


def draw_wrapped(painter: QPainter, area: QRect, text: str, style: TextStyle, tint: QColor) -> int:
    """Returns the height that it took."""
    painter.setFont(font(style))
    painter.setPen(tint)
    height = wrapped_height(text, style, area.width())
    painter.drawText(QRect(area.x(), area.y(), area.width(), height), WRAPPED, text)
    return height


@lru_cache(maxsize=8192)
def wrapped_height(text: str, style: TextStyle, width: int) -> int:
    if not text:
        return 0
    if text_width(text, style) <= width and "\n" not in text:
        return _metrics(style).height()
    return _metrics(style).boundingRect(0, 0, width, ANY_HEIGHT, WRAPPED, text).height()


@lru_cache(maxsize=8192)
def text_width(text: str, style: TextStyle) -> int:
    return _metrics(style).horizontalAdvance(text) + 2  # rounding down would cut the text short


def draw_box(painter: QPainter, area: QRect | QRectF, radius: float, fill: QColor, edge: QColor | None = None) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fill)
    inset = 0.5 if edge else 0  # keeps a one-pixel edge on the pixel grid
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), radius, radius)
