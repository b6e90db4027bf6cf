"""A place's photograph with its credit, over painted hills until there is one."""

import asyncio

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent

from desktop.desk import Desk
from desktop.glyphs import place_glyph
from desktop.tasks import Latest
from desktop.theme import colour
from desktop.widgets.art import Cover
from desktop.widgets.controls import plain_tip
from desktop.widgets.layout import TIGHT
from desktop.widgets.painting import draw_line
from planner.app.lookups import photo
from planner.trip.place import Place

CREDIT_HEIGHT = 16
CREDIT_OPACITY = 0.8


class PlaceCover(Cover):
    def __init__(self, desk: Desk, place: Place, height: int) -> None:
        super().__init__(place.name, place_glyph(place), height)
        self._desk, self._place = desk, place
        self._image, self.credit = QImage(), ""
        self._asked = False
        self._fetching = Latest(desk.tasks)
        self.destroyed.connect(self._fetching.cancel)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._asked:  # only what is scrolled into view is looked up
            self._asked = True
            self._fetching.start(self._fetch())
        super().paintEvent(event)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self._image.isNull():
            super().draw(painter, area)
            return
        shown = QRectF()
        shown.setSize(area.size().scaled(self._image.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio))
        shown.moveCenter(QRectF(self._image.rect()).center())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(area, self._image, shown)
        strip, shade = QRect(0, self.height() - CREDIT_HEIGHT, self.width(), CREDIT_HEIGHT), colour("frame")
        shade.setAlphaF(CREDIT_OPACITY)
        painter.fillRect(strip, shade)
        draw_line(painter, strip.adjusted(TIGHT, 0, -TIGHT, 0), self.credit, "fine", colour("on_frame"))

    async def _fetch(self) -> None:
        place, towns = self._place, [stay.town for stay in self._desk.trip.stays] if self._desk.trip else []
        if not towns:
            return
        town = min(towns, key=place.point.km_to) if place.point else towns[0]
        if found := await self._desk.engine.run(lambda app: photo(app, place, town)):
            self._image, self.credit = await self._desk.engine.run(lambda _: asyncio.to_thread(_decoded, *found))
            self.setToolTip(plain_tip(self.credit))
            self.setAccessibleName(f"Photograph of {place.name}: {self.credit}")
            self.update()


def _decoded(data: bytes, credit: str) -> tuple[QImage, str]:
    return QImage.fromData(data), credit
