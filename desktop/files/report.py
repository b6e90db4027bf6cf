"""What an import brings in and what it leaves out."""

import asyncio

from PySide6.QtWidgets import QWidget

from desktop.widgets.controls import Button, Text
from desktop.widgets.dialog import Dialog
from desktop.widgets.layout import LARGE, SMALL, STRETCH, TIGHT, WIDE, column, row
from desktop.widgets.panels import Panel, scrolling
from planner.imports.reading import Reading

WIDTH, TALLEST = 600, 380  # of its list


class Report(Dialog):
    def __init__(self, parent: QWidget, title: str, reading: Reading, go: str, other: str = "") -> None:
        """`go` names the default button. `other` names a second one, which only a click on it chooses."""
        super().__init__(parent, title)
        self._answer: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        parts = (
            column(Text(part.heading, "label", "muted"), *map(Text, part.lines), gap=TIGHT) for part in reading.parts
        )
        lines = Panel(column(*parts, STRETCH, gap=LARGE, margin=LARGE), "card")
        listing = scrolling(lines)
        first = Button(go, lambda: self._choose(go), "primary")
        buttons = row(STRETCH, *([Button(other, lambda: self._choose(other))] if other else []), first)
        top = column(Text(title, "heading"), Text(f"{reading.source}: {reading.summary}.", tone="muted"), gap=TIGHT)
        self.setLayout(column(top, listing, buttons, gap=LARGE, margin=WIDE, grow=listing))
        listing.setMinimumWidth(WIDTH)
        listing.setFixedHeight(min(lines.heightForWidth(WIDTH) + SMALL, TALLEST))
        first.setDefault(True)
        first.setFocus()
        self.rejected.connect(lambda: self._choose(""))

    async def answer(self) -> str:
        """The name of the button that was pressed; empty when the dialog was only closed."""
        self.open()
        return await asyncio.shield(self._answer)

    def _choose(self, button: str) -> None:
        if not self._answer.done():
            self._answer.set_result(button)
            self.accept()
