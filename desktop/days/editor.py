"""Turns what the traveller does to the selection into changes."""

from dataclasses import dataclass
from datetime import date, time

from PySide6.QtCore import QTime
from PySide6.QtWidgets import QSpinBox, QTimeEdit, QWidget

from desktop.days.own import OwnPlaceFields
from desktop.days.rows import day_name
from desktop.desk import Desk
from desktop.trip.selection import Selection
from desktop.widgets.controls import Choice
from desktop.widgets.dialog import Prompt, ask_for_text
from desktop.widgets.layout import MEDIUM, row
from desktop.widgets.panels import labelled
from planner.trip.change import Add, Change, Move, Pin, Remove, ReplanDay, SetLength, SetNote, Swap
from planner.trip.errors import Refusal
from planner.trip.plan import Day, Stop

SHORTEST_MINUTES, LONGEST_MINUTES, USUAL_MINUTES = 10, 16 * 60, 60


@dataclass(frozen=True)
class Slot:
    day: date
    before: str | None  # a stop's id, or None for the end of the day


class Editor:
    def __init__(self, parent: QWidget, desk: Desk, selection: Selection) -> None:
        self._parent, self._desk, self._selection = parent, desk, selection

    @property
    def _stop(self) -> Stop:
        assert self._selection.stop, "its actions are disabled without one"
        return self._selection.stop

    @property
    def _day(self) -> Day:
        return self._selection.working_day or self._selection.days[0]

    def pin(self) -> None:
        self._desk.change(Pin(stop=self._stop.id, pinned=not self._stop.pinned))

    def swap(self) -> None:
        self._desk.change(Swap(stop=self._stop.id))

    def remove(self) -> None:
        self._desk.change(Remove(stop=self._stop.id))

    def replan_day(self) -> None:
        self._desk.change(ReplanDay(day=self._day.date))

    def move_to(self, slot: Slot) -> None:
        if not (stop := self._selection.stop):
            return
        ids = [each.id for each in self._day.stops]
        where_it_is = (stop.id, next(iter(ids[ids.index(stop.id) + 1 :]), None))
        if slot.day != self._day.date or slot.before not in where_it_is:
            self._desk.change(Move(stop=stop.id, day=slot.day, before=slot.before, last=slot.before is None))

    def shift(self, places: int) -> None:
        """Past the stop before or after it. Downtime is not counted, as it only fills the gaps."""
        order = [stop.id for stop in self._day.stops if stop is self._stop or not (stop.fixed or stop.kind == "rest")]
        position = order.index(self._stop.id) + places
        order.remove(self._stop.id)
        if 0 <= position <= len(order):
            self.move_to(Slot(self._day.date, next(iter(order[position:]), None)))

    def shift_day(self, days: int) -> None:
        dates = [day.date for day in self._selection.days]
        if 0 <= (position := dates.index(self._day.date) + days) < len(dates):
            self._desk.change(Move(stop=self._stop.id, day=dates[position]))

    def add_idea(self, slot: Slot | None = None) -> None:
        """To the slot, or else to the chosen day, or else wherever it fits best."""
        if not (place := self._selection.idea):
            return
        if slot:
            self._desk.change(Add(place=place, day=slot.day, before=slot.before, last=slot.before is None))
        else:
            self._desk.change(Add(place=place, day=self._selection.day.date if self._selection.day else None))

    def set_note(self) -> None:
        stop = self._stop

        def save(note: str) -> None:
            self._desk.change(SetNote(stop=stop.id, note=note))

        ask_for_text(self._parent, f"Note for {stop.name}", stop.note, save)

    def set_time(self) -> None:
        stop, today = self._stop, self._day.date
        day, length = self._day_choice(), _length_field(stop.minutes)
        start = QTimeEdit(QTime(stop.start.hour, stop.start.minute))
        start.setAccessibleName("Starts at")
        shown_length = length.value()

        def confirm() -> None:
            changes: list[Change] = []
            new_day, at = date.fromisoformat(day.value), time(start.time().hour(), start.time().minute())
            if length.value() != shown_length:
                changes.append(SetLength(stop=stop.id, minutes=length.value()))
            if (new_day, at) != (today, stop.start.time()):
                changes.append(Move(stop=stop.id, day=new_day, at=None if at == stop.start.time() else at))
            if changes:
                self._desk.change(*changes)

        fields = row(labelled("Day", day), labelled("Starts at", start), labelled("Lasts", length), gap=MEDIUM)
        Prompt(self._parent, stop.name, "Save", confirm, fields).open()
        start.setFocus()

    def add_own_place(self) -> None:
        fields = OwnPlaceFields(self._desk, self._day.stay or 0)
        day, length = self._day_choice(), _length_field(USUAL_MINUTES)

        def confirm() -> str | None:
            try:
                self._desk.change(Add(place=fields.place(length.value()), day=date.fromisoformat(day.value)))
            except Refusal as refusal:
                return str(refusal)
            return None

        timing = row(labelled("Day", day), labelled("Lasts", length), gap=MEDIUM)
        Prompt(self._parent, "Add a place of your own", "Add", confirm, fields, timing).open()

    def _day_choice(self) -> Choice:
        days = {str(day.date): day_name(index, day) for index, day in enumerate(self._selection.days) if day.free}
        return Choice("Day", days or {str(self._day.date): day_name(0, self._day)}, str(self._day.date))


def _length_field(minutes: int) -> QSpinBox:
    field = QSpinBox(minimum=SHORTEST_MINUTES, maximum=LONGEST_MINUTES, singleStep=15, suffix=" min")
    field.setValue(minutes)
    field.setAccessibleName("Lasts")
    return field
