"""The days of a finished plan, opened up again so that a change can be made to a few of them."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from planner.schedule.brief import Brief
from planner.schedule.days.agenda import Agenda
from planner.schedule.days.ideas import idea_for, merged
from planner.schedule.days.meals import Tables
from planner.schedule.days.outing import Outing
from planner.schedule.days.recall import agenda_of, frame_of, recalled, with_notes
from planner.schedule.days.stops import with_downtime, write_day
from planner.schedule.days.town import Town
from planner.schedule.days.visit import Order, Visit, without
from planner.trip.errors import Refusal
from planner.trip.place import Meal
from planner.trip.plan import Idea, Plan
from planner.trip.text import long_day


class Reopened:
    def __init__(self, plan: Plan, brief: Brief) -> None:
        self.plan, self.brief = plan, brief
        self.days = {day.date: day for day in plan.days}
        self.set_aside: list[Idea] = []
        self.refused_tables: set[str] = set()
        self._towns: dict[int, Town] = {}
        self._agendas: dict[date, Agenda] = {}
        self._changed: dict[Agenda, None] = {}

    @cached_property
    def taken(self) -> set[str]:
        """The ids of the places in the days, and of those that the traveller has removed."""
        planned = {stop.place.id for day in self.plan.days for stop in day.stops if stop.place}
        return planned | {idea.place.id for idea in self.plan.ideas if idea.removed}

    def agenda(self, when: date) -> Agenda:
        if when not in self._agendas:
            day = self.days.get(when)
            if day is None:
                raise Refusal(f"{long_day(when)} is not a day of this trip.")
            if day.free is None or day.stay is None:
                raise Refusal(f"{long_day(when)} is spent travelling, with no free time.")
            if day.stay not in self._towns:
                self._towns[day.stay] = Town(self.brief, day.stay)
            outing = Outing(frame_of(day), day.free, self._towns[day.stay])
            self._agendas[when] = agenda_of(outing, recalled(day, outing))
        return self._agendas[when]

    def stay(self, index: int) -> list[Agenda]:
        return [self.agenda(day.date) for day in self.plan.days if day.stay == index and day.free]

    def as_shown(self, agenda: Agenda) -> Order:
        """Its visits and meals together, in the order of the day's stops."""
        turns = {stop.id: turn for turn, stop in enumerate(self.days[agenda.outing.date].stops)}
        return tuple(sorted((*agenda.order, *agenda.meals), key=lambda visit: turns.get(visit.id, len(turns))))

    def touch(self, agenda: Agenda) -> None:
        self._changed[agenda] = None

    def take_out(self, agenda: Agenda, visit: Visit) -> None:
        agenda.order, agenda.meals = without(agenda.order, visit), without(agenda.meals, visit)
        self.touch(agenda)

    def put_aside(self, agenda: Agenda, visits: Sequence[Visit], why_not: str, removed: bool = False) -> None:
        town = agenda.outing.town
        self.set_aside += [idea_for(visit, town, why_not, removed) for visit in visits if visit.place]

    def skip(self, agenda: Agenda, meal: Meal, skipped: bool) -> None:
        outing = agenda.outing
        others = tuple(other for other in outing.frame.skipped_meals if other != meal)
        frame = outing.frame.but(skipped_meals=(*others, meal) if skipped else others)
        assert frame.free
        agenda.change_outing(Outing(frame, frame.free, outing.town))

    def closed(self) -> Plan:
        """The plan with the changed days timed again."""
        days = dict(self.days)
        for agenda in self._changed:
            town, when = agenda.outing.town, agenda.outing.date
            tables = Tables(town, self.taken, self.refused_tables)
            tables.seat([agenda], self.stay(town.index))
            days[when] = with_notes(write_day(agenda), days[when])
        ordered = with_downtime(list(days.values()))
        return Plan(days=tuple(ordered), ideas=merged((*self.set_aside, *self.plan.ideas), ordered))
