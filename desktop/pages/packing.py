"""A packing list to tick and add to."""

from collections.abc import Iterator

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.pages.charts import Meter
from desktop.theme import font
from desktop.trip.page import TripPage
from desktop.widgets.blocks import Block, block
from desktop.widgets.controls import Button, Field, Text, without_mnemonic
from desktop.widgets.layout import LARGE, MEDIUM, STRETCH, column, row
from desktop.widgets.panels import Panel
from planner.trip.notebook import Pack
from planner.trip.parts import PackingItem
from planner.trip.trip import Trip

ITEM_WIDTH = 380


def _progress(packed: int, total: int) -> QWidget:
    top = row(
        Text("Packing list", "title", wrap=False),
        STRETCH,
        Text(f"{packed} of {total} packed", tone="muted", wrap=False),
    )
    return Panel(column(top, Meter("Packed", packed / (total or 1)), gap=MEDIUM))


class PackingPage(TripPage):
    def blocks_of(self, trip: Trip) -> Iterator[Block]:
        if not trip.days:
            return
        items = {item.name: item for item in trip.parts.info.packing} if trip.parts.info else {}
        items |= {name: PackingItem(name=name, why="Added by you.") for name in trip.packed if name not in items}
        yield block(_progress, sum(trip.packed.values()), len(items))
        yield block(self._adder)
        yield from self.grid(self._item, list(items.values()), narrowest=ITEM_WIDTH)

    def built(self) -> None:
        """Ticks are set in place, so that the keyboard's focus stays on a box that was just ticked."""
        for box in self.findChildren(QCheckBox):
            box.setChecked(self._is_packed(box.accessibleName()))

    def _is_packed(self, name: str) -> bool:
        return bool(self.desk.trip and self.desk.trip.packed.get(name))

    def _adder(self) -> QWidget:
        field = Field("Something else to pack", "Something else to pack")

        def add() -> None:
            if name := " ".join(field.text().split()):
                self.desk.change(Pack(item=name, packed=False), report=False)
                field.clear()

        field.returnPressed.connect(add)
        return Panel(row(field, Button("Add", add, glyph="plus")))

    def _item(self, item: PackingItem) -> QWidget:
        box = QCheckBox(without_mnemonic(item.name))
        box.setAccessibleName(item.name)
        box.setFont(font("strong"))
        box.setChecked(self._is_packed(item.name))
        box.clicked.connect(lambda packed: self.desk.change(Pack(item=item.name, packed=packed), report=False))
        why = [row(Text(item.why, "small", "muted"), margin=(27, 0, 0, 0))] if item.why else []
        return Panel(column(STRETCH, box, *why, STRETCH, gap=2, margin=(LARGE, MEDIUM, LARGE, MEDIUM)), "card")
