"""The buttons and the credit that lie over the map."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.map.streets import CREDIT, CREDIT_LINK
from desktop.theme import font
from desktop.widgets.controls import Button, badge, icon_button, open_link, plain_tip
from desktop.widgets.layout import MEDIUM, SMALL, STRETCH, TIGHT, column, row
from desktop.widgets.panels import Panel


class Controls:
    def __init__(
        self,
        over: QWidget,
        zoom_by: Callable[[float], object],
        frame_stops: Callable[[], object],
        frame_journey: Callable[[], object],
    ) -> None:
        self.zoom_in = icon_button("plus", "Zoom in (+)", lambda: zoom_by(1))
        self.zoom_out = icon_button("minus", "Zoom out (−)", lambda: zoom_by(-1))
        self.stops = icon_button("locate-fixed", "Show the stops (Home)", frame_stops)
        self.journey = icon_button("globe", "Show the whole journey", frame_journey)
        self.credit = Button(CREDIT, lambda: open_link(CREDIT_LINK), "link")
        self.credit.setFont(font("fine"))
        self.credit.setToolTip(plain_tip(CREDIT_LINK))
        self.notice = badge("Streets are not available", "warning")
        self._plate = Panel(row(self.credit, margin=(SMALL, 0, SMALL, 0)), "muted")
        zooming = Panel(column(self.zoom_in, self.zoom_out, gap=0, margin=1), "card")
        framing = Panel(column(self.stops, self.journey, gap=0, margin=1), "card")
        top = row(column(self.notice, STRETCH), STRETCH, column(zooming, framing, STRETCH))
        over.setLayout(
            column(top, row(STRETCH, self._plate), gap=TIGHT, margin=(MEDIUM, MEDIUM, MEDIUM, SMALL), grow=top)
        )
        for part in (zooming, framing, self._plate):
            part.setCursor(Qt.CursorShape.ArrowCursor)
        self.offer_journey(False)
        self.say_of_streets(False, "")

    def offer_journey(self, offered: bool) -> None:
        self.journey.setVisible(offered)

    def say_of_streets(self, online: bool, problem: str) -> None:
        self._plate.setVisible(online)
        self.notice.setVisible(online and bool(problem))
        self.notice.setToolTip(plain_tip(problem))
