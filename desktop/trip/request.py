"""The request as fields. Only those that were touched are sent, so only what depends on them is planned again."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop.desk import Desk
from desktop.tasks import explain
from desktop.trip.dates import RangePicker
from desktop.trip.page import TripPage
from desktop.trip.question import QuestionCard
from desktop.widgets.blocks import Block, block
from desktop.widgets.controls import Button, Choice, Field, Line, Text, icon_button, restyle
from desktop.widgets.dialog import Dialog
from desktop.widgets.layout import MEDIUM, SMALL, WIDE, column, row
from desktop.widgets.panels import Notice, Panel, card, labelled
from desktop.widgets.places import PlaceField
from planner.reading.form import assumed_fields, form_of
from planner.reading.period import spoken
from planner.trip.change import Revise
from planner.trip.errors import Unclear
from planner.trip.place import Style
from planner.trip.request import Form, Pace, Purpose, Request
from planner.trip.text import sentence_case
from planner.trip.trip import Trip

GROUPS = {
    ("Where and when", "map-pin"): ("destinations", "origin", "start", "end"),
    ("Who is going", "users"): ("adults", "children", "passport", "mobility"),
    ("Money", "wallet"): ("budget", "currency", "style", "travel_by"),
    ("What you like", "sparkles"): ("interests", "dislikes", "events", "diet"),
    ("Your days", "clock"): ("pace", "purpose", "earliest_start", "latest_end"),
}
CHOICES = {
    "style": {name: sentence_case(name) for name in get_args(Style)},
    "pace": {name: sentence_case(name) for name in get_args(Pace)},
    "purpose": {"": "Not said"} | {name: sentence_case(name) for name in get_args(Purpose)},
    "mobility": {"": "Full", "limited": "Limited"},
}
WORDY = ("destinations", "interests")  # their groups need wider fields
PLACES = ("destinations", "origin")
ADVICE = "Dashed fields are assumptions. Only what depends on your change is planned again."


class RequestFields(TripPage):
    entered = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.fields: dict[str, Field | Choice] = {}
        self.wanted = ""  # a field to put the cursor in once it is built

    def blocks_of(self, trip: Trip) -> Iterator[Block]:
        if trip.request:
            yield block(Text, f"You wrote: “{trip.text}”", "body", "muted")
            for (title, glyph), names in GROUPS.items():
                yield block(self._group, title, glyph, names, trip.request)

    def touched(self, request: Request) -> dict[str, str]:
        before = dict(form_of(request))
        now = {
            name: each.value if isinstance(each, Choice) else each.text().strip() for name, each in self.fields.items()
        }
        return {name: text for name, text in now.items() if text != before[name]}

    def start_afresh(self) -> None:
        self.fields.clear()
        super().start_afresh()

    def built(self) -> None:
        if self.wanted in self.fields:
            self.fields[self.wanted].setFocus()
            self.wanted = ""

    def _group(self, title: str, glyph: str, names: tuple[str, ...], request: Request) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(MEDIUM)
        texts, assumed = dict(form_of(request)), assumed_fields(request)
        columns = 2 if names[0] in WORDY else len(names)
        for position, name in enumerate(names):
            field = self.fields[name] = self._field(name, texts[name])
            restyle(field, "assumed", name in assumed)
            control = row(field, gap=2, grow=field)
            if name in ("start", "end"):
                pick = icon_button("calendar", "Choose dates on a calendar")
                pick.clicked.connect(partial(self._pick_dates, pick, request))
                control.addWidget(pick)
            label = f"{Form.model_fields[name].title}{' (assumed)' if name in assumed else ''}"
            grid.addLayout(labelled(label, control), *divmod(position, columns))
            grid.setColumnStretch(position % columns, 1)
        return card(title, glyph, grid)

    def _field(self, name: str, text: str) -> Field | Choice:
        about = Form.model_fields[name]
        title, hint = about.title or name, sentence_case(about.description or "")
        if name in CHOICES:
            return Choice(title, CHOICES[name], text)
        field = PlaceField(self.desk, title, hint, text) if name in PLACES else Field(title, hint, text)
        field.setCursorPosition(0)
        field.setToolTip(hint)
        field.returnPressed.connect(self.entered)
        return field

    def _pick_dates(self, anchor: QWidget, request: Request) -> None:
        def chosen(first: date, last: date) -> None:
            for name, day in (("start", first), ("end", last)):
                if isinstance(field := self.fields[name], Field):
                    field.setText(spoken(day))

        RangePicker(anchor, request.start, request.end, chosen).show()


class RequestPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._form = RequestFields(desk)
        self.problem = Notice(tone="danger")
        advice = Line(ADVICE, "small", "muted")
        buttons = row(
            advice, Button("Reset", self._reset), Button("Update the plan", self._update, "primary"), grow=advice
        )
        foot = Panel(column(self.problem, buttons, margin=(WIDE, SMALL, WIDE, SMALL)), "foot")
        self.setLayout(column(self._form, foot, gap=0, grow=self._form))
        self._form.entered.connect(self._update)

    def focus_on(self, name: str) -> None:
        self._form.wanted = name
        self._form.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.problem.say("")

    def _reset(self) -> None:
        self.problem.say("")
        self._form.start_afresh()

    def _update(self) -> None:
        if self._desk.trip and self._desk.trip.request:
            touched = self._form.touched(self._desk.trip.request)
            self.problem.say("" if touched else "Nothing has changed. Edit a field first.")
            if touched:
                self._revise(Revise(form=Form(**touched)))

    def _revise(self, change: Revise) -> None:
        self._desk.replan_with(change, failed=partial(self._refused, change))

    def _refused(self, change: Revise, error: Exception) -> None:
        if not isinstance(error, Unclear):
            self.problem.say(explain(error))
            return
        question, dialog = error.question, Dialog(self, "One question")

        def answered(reply: str) -> None:
            dialog.accept()
            self._revise(change.but(answers=change.answers | {question.key: reply}))

        dialog.setLayout(column(QuestionCard(question, answered), margin=MEDIUM))
        dialog.open()
