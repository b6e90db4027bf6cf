"""One message of the conversation."""

import html
from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from desktop.chat.plot import Plot, save_chart
from desktop.files.choosing import choose_to_write, named_kinds
from desktop.widgets.controls import Button, Glyph, Line, Text, link_button
from desktop.widgets.layout import MEDIUM, SMALL, TIGHT, WIDE, Flow, column, row
from desktop.widgets.painting import text_width
from desktop.widgets.panels import Panel
from planner.export.formats import file_name
from planner.trip.conversation import AGENT_TITLES, Agent, Chart, Message
from planner.trip.errors import Refusal

BULLET = "• "
GLYPHS: dict[Agent, str] = {
    "flight": "plane",
    "hotel": "bed-double",
    "itinerary": "route",
    "guide": "compass",
    "researcher": "binoculars",
    "chart": "activity",
}


def _words(text: str) -> Text:
    words = Text(text)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return words


def _with_hanging_bullets(text: str) -> Text:
    """A plain label would run a list together."""
    words = _words(text)
    if f"\n{BULLET}" in text:
        words.setTextFormat(Qt.TextFormat.RichText)
        words.setText("".join(map(_paragraph, text.splitlines())))
    return words


def _paragraph(line: str) -> str:
    indent = text_width(BULLET, "body") - 1 if line.startswith(BULLET) else 0
    return f"<p style='margin: 0 0 {TIGHT}px {indent}px; text-indent: -{indent}px'>{html.escape(line)}</p>"


def said(text: str) -> Panel:
    """The traveller's own message."""
    bubble = Panel(column(_words(text), margin=(MEDIUM, SMALL, MEDIUM, SMALL)), "accent")
    return Panel(row(bubble, margin=(WIDE, 0, 0, 0), grow=bubble))


class Answered(Panel):
    """An assistant's message, which grows as its words arrive."""

    def __init__(self, message: Message, complain: Callable[[str], object]) -> None:
        assert message.speaker != "traveller"
        self._complain = complain
        self.words = _with_hanging_bullets(message.text)
        handed = Line(
            f"from the {AGENT_TITLES[message.handed_by].lower()}" if message.handed_by else "", "fine", "muted"
        )
        name = Text(AGENT_TITLES[message.speaker], "label", "accent", wrap=False)
        heading = row(Glyph(GLYPHS[message.speaker], "accent"), name, handed, gap=6, grow=handed)
        super().__init__(column(heading, self.words, *self._extras(message), gap=TIGHT))

    def extend(self, text: str) -> None:
        self.words.setText(self.words.text() + text)

    def _extras(self, message: Message) -> Iterator[QWidget]:
        buttons = [link_button(link.title, link.url) for link in message.links]
        if chart := message.chart:
            yield Panel(column(Plot(chart), margin=MEDIUM), "card")
            buttons.append(Button("Save the chart…", lambda: self._ask_where(chart), "link", "download"))
        if message.file:
            address = QUrl.fromLocalFile(message.file)
            buttons.append(Button("Open the file", lambda: QDesktopServices.openUrl(address), "link", "external-link"))
        if buttons:
            yield Panel(Flow(*buttons, gap=MEDIUM))
        if message.sources:
            yield Text(message.footnotes[-1], "fine", "muted")

    def _ask_where(self, chart: Chart) -> None:
        def save(file: Path) -> None:
            try:
                save_chart(chart, file)
            except Refusal as refusal:
                self._complain(str(refusal))

        choose_to_write(self.window(), file_name(chart.figures.title, ".png"), named_kinds("Picture", ".png"), save)
