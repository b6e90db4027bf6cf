"""The map above the details of the selected stop, sharing what height there is."""

from PySide6.QtCore import QEvent

from desktop.days.detail import Detail
from desktop.map.view import MapView
from desktop.widgets.layout import SMALL, column
from desktop.widgets.panels import Panel

LEAST_MAP, ROOMY_MAP = 150, 180  # heights: for its buttons, and for a description to be worth its room


class Middle(Panel):
    """A splitter would squeeze the buttons over the text. The description gives way first, and then the map."""

    def __init__(self, map: MapView, detail: Detail) -> None:
        self._map, self._detail = map, detail
        super().__init__(column(map, detail, gap=0, grow=map))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._share_height()
        return super().event(event)

    def _share_height(self) -> None:
        detail = self._detail
        words = detail.words.heightForWidth(self.width() - detail.side_margins) + SMALL
        left = self.height() - detail.heightForWidth(self.width()) + (0 if detail.words.isHidden() else words)
        has_map = detail.isHidden() or left >= LEAST_MAP
        self._map.setVisible(has_map)
        detail.words.setVisible(left - words >= (ROOMY_MAP if has_map else 0))
