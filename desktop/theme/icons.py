"""The icons of `resources/icons`, in any colour and sharp at any scale."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from desktop.theme.colours import colour
from resources import RESOURCES

ICON_SIZE = 16


def draw_icon(painter: QPainter, name: str, area: QRect | QRectF, tint: QColor) -> None:
    pixmap = _pixmap(name, tint.name(), round(area.width()), painter.device().devicePixelRatioF())
    painter.drawPixmap(round(area.x()), round(area.y()), pixmap)


def icon(name: str, tone: str = "muted", size: int = ICON_SIZE) -> QIcon:
    """An icon in a named colour of the present scheme."""
    made = QIcon()
    for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
        made.addPixmap(_pixmap(name, colour(tone).name(), size, ratio))
        made.addPixmap(_pixmap(name, colour("edge").name(), size, ratio), QIcon.Mode.Disabled)
    return made


@cache
def _drawing(name: str) -> bytes:
    return (RESOURCES / "icons" / f"{name}.svg").read_bytes()


@lru_cache(maxsize=1024)
def _pixmap(name: str, tint: str, size: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(size * ratio), round(size * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(_drawing(name).replace(b"currentColor", tint.encode())).render(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
