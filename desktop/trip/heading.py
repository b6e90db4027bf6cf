"""A trip's title, and its request at a glance."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from desktop.widgets.controls import Button, Line, action_button, icon_button, pop_up_menu
from desktop.widgets.layout import SMALL, TIGHT, Flow, column, refill, row
from desktop.wording import date_range, money, party
from planner.reading.form import assumed_fields
from planner.trip.request import Request
from planner.trip.text import counted, joined, sentence_case
from planner.trip.trip import Trip

TOOLS = ("pane.trips", "pane.chat", "history.undo", "history.redo")
MORE = ("file.import", "file.paste", "saved.rename", "saved.duplicate", "plan.another", "saved.delete")


def _facts(request: Request) -> Iterator[tuple[str, str, str]]:
    """The field of the form, its icon and its words."""
    yield "start", "calendar", joined(date_range(request.start, request.end), counted(len(request.dates), "day"))
    yield "adults", "users", party(request)
    yield "origin", "plane-takeoff", f"From {request.origin.name}" if request.origin else "Add where you start"
    if request.budget:
        yield "budget", "wallet", money(request.budget)
    if "pace" not in request.assumed:
        yield "pace", "footprints", f"{sentence_case(request.pace)} pace"
    if request.diet:
        yield "diet", "utensils", sentence_case(", ".join(request.diet))


class Heading(QWidget):
    def __init__(self, actions: Mapping[str, QAction], edit_field: Callable[[str], None], aside: QWidget) -> None:
        super().__init__()
        self._edit_field = edit_field
        self._request: Request | None = None
        self.title = Line("", "title")
        self._chips = Flow(gap=6)
        more = icon_button("ellipsis", "More for this trip")
        menu = [actions[id] for id in MORE]
        more.clicked.connect(lambda: pop_up_menu(self, menu, more.mapToGlobal(more.rect().bottomLeft())))
        tools = (action_button(actions[id]) for id in TOOLS)
        refresh = action_button(actions["plan.refresh"], "Refresh")
        export = action_button(actions["file.export"], "Export")
        self.setLayout(
            column(
                row(self.title, aside, *tools, refresh, export, more, gap=TIGHT, grow=self.title),
                self._chips,
                gap=SMALL,
            )
        )

    def show_trip(self, trip: Trip) -> None:
        self.title.setText(trip.title)
        if trip.request != self._request:
            self._request = trip.request
            refill(self._chips, *(self._make_chips(trip.request) if trip.request else ()))

    def _make_chips(self, request: Request) -> Iterator[Button]:
        for field, glyph, words in _facts(request):
            assumed = field in assumed_fields(request)
            text, look = (f"{words} (assumed)", "assumed") if assumed else (words, "chip")
            yield Button(text, partial(self._edit_field, field), look, glyph)
