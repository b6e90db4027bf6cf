"""The fields for a place of the traveller's own."""

import re
from uuid import uuid4

from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.tasks import Latest
from desktop.widgets.controls import Button, Choice, Field, Text
from desktop.widgets.layout import LARGE, TIGHT, column, row
from desktop.widgets.panels import labelled
from planner.app.lookups import find_address
from planner.trip.errors import Refusal
from planner.trip.place import Place
from planner.trip.source import TRAVELLER
from planner.trip.text import joined

POSITION = re.compile(r"\(?\s*(-?\d+(?:\.\d+)?)\s*[,; ]\s*(-?\d+(?:\.\d+)?)\s*\)?")
EXAMPLE_POSITION = "35.6595, 139.7005"


def read_position(typed: str) -> tuple[float, float] | tuple[None, None]:
    if not typed.strip():
        return None, None
    found = POSITION.fullmatch(typed.strip())
    if not found or abs(float(found[1])) > 90 or abs(float(found[2])) > 180:
        raise Refusal(f"Write the position as latitude and longitude, such as {EXAMPLE_POSITION}, or leave it empty.")
    return float(found[1]), float(found[2])


class OwnPlaceFields(QWidget):
    def __init__(self, desk: Desk, stay: int) -> None:
        super().__init__()
        self._desk, self._stay = desk, stay
        self._finding = Latest(desk.tasks)
        self._name, self._address = Field("Name", "Such as a friend's studio"), Field("Address", "Optional")
        self._position = Field("Position", f"Optional, such as {EXAMPLE_POSITION}")
        self._matches, self._status = Choice("Matches", {}), Text(style="small", tone="warning")
        find = Button("Find", lambda: self._finding.start(self._find(), self._status.say), glyph="search")
        address = column(row(self._address, find), self._matches, self._status, gap=TIGHT)
        fields = (labelled("Name", self._name), labelled("Address", address), labelled("Position", self._position))
        self.setLayout(column(*fields, gap=LARGE))
        self._matches.hide()
        self._status.hide()
        self._matches.currentIndexChanged.connect(lambda: self._position.setText(self._matches.currentData() or ""))
        self.destroyed.connect(self._finding.cancel)

    def place(self, minutes: int) -> Place:
        if not (name := self._name.text().strip()):
            raise Refusal("Give the place a name.")
        lat, lon = read_position(self._position.text())
        return Place(
            id=f"own/{uuid4().hex[:8]}",
            role="sight",
            kind="other",
            name=name,
            address=self._address.text().strip(),
            lat=lat,
            lon=lon,
            minutes=minutes,
            source=TRAVELLER,
        )

    async def _find(self) -> None:
        id, words = self._desk.trip_id or "", self._address.text().strip() or self._name.text()
        found = await self._desk.engine.run(lambda app: find_address(app, id, self._stay, words))
        self._matches.clear()
        for place in found:
            self._matches.addItem(joined(place.name, place.address), f"{place.lat}, {place.lon}")
        self._matches.setVisible(bool(found))
        self._status.say("" if found else "Nothing was found nearby. Try other words, or type the position.")
