"""Improves days by all that the solver cannot see: meals, times of day, variety and evenness."""

import math
from collections.abc import Sequence
from itertools import combinations, permutations

from planner.schedule.days.agenda import NOWHERE, Agenda, Option
from planner.schedule.days.visit import Order, Visit, without

GAIN = 0.05  # the least that is worth a change
ORDERS_PER_DAY = 350  # the most that are timed, which only a crowded guide reaches


class Purse:
    """What a stay's tickets and day-trip fares may still come to."""

    def __init__(self, agendas: Sequence[Agenda]) -> None:
        self._agendas, self._town = agendas, agendas[0].outing.town

    @property
    def left(self) -> float:
        if self._town.ticket_cap is None:
            return math.inf
        return self._town.ticket_cap - sum(self._town.spending(agenda.order) for agenda in self._agendas) + 1e-9

    def affords(self, agenda: Agenda, order: Order) -> bool:
        extra = self._town.spending(order) - self._town.spending(agenda.order)
        return extra <= 0 or extra <= self.left


def improve(agendas: Sequence[Agenda], sights: Sequence[Visit], purse: Purse, effort: float = 1) -> None:
    """`sights` are all those that these days may have, whether or not they have them yet."""

    def worn_out() -> bool:
        return sum(agenda.orders_tried for agenda in agendas) > ORDERS_PER_DAY * len(agendas) * effort

    for agenda in agendas:
        agenda.tidy()
    while True:
        before = [agenda.order for agenda in agendas]
        for visit in unplanned(sights, agendas):
            if visit.must_see or not worn_out():
                bring_in(visit, agendas, purse)
        for giver, taker in permutations(agendas, 2):
            if not worn_out():
                _hand_over(giver, taker)
        for one, other in combinations(agendas, 2):
            if not worn_out():
                _exchange(one, other)
        for agenda in agendas:
            _prune(agenda)
            agenda.tidy()
        if worn_out() or before == [agenda.order for agenda in agendas]:
            return


def unplanned(sights: Sequence[Visit], agendas: Sequence[Agenda]) -> list[Visit]:
    planned = {visit.place.id for agenda in agendas for visit in agenda.order if visit.place}
    return [visit for visit in sights if visit.place and visit.place.id not in planned]


def bring_in(visit: Visit, agendas: Sequence[Agenda], purse: Purse, displacing: bool = True) -> bool:
    """Puts a sight on the day that gains most by it, if any does. What it displaces is offered to the other days."""
    best: tuple[Agenda, Option] | None = None
    gain = GAIN
    for agenda in agendas:
        if not agenda.admits(visit):
            continue
        if displacing:
            option = agenda.making_room(visit, agenda.value + gain)
        elif agenda.has_room((*agenda.order, visit)):
            option = agenda.inserting(visit, agenda.order, agenda.value + gain)
        else:
            continue
        if option and (visit.held or purse.affords(agenda, option.order)):
            best, gain = (agenda, option), option.value - agenda.value
    if best is None:
        return False
    agenda, option = best
    displaced, agenda.order = without(agenda.order, *option.order), option.order
    for other in displaced:
        bring_in(other, agendas, purse, displacing=False)
    return True


def _movable(agenda: Agenda, to: Agenda) -> list[Visit]:
    return [visit for visit in agenda.order if not (visit.held or visit.day_trip) and to.admits(visit)]


def _hand_over(giver: Agenda, taker: Agenda) -> None:
    for visit in _movable(giver, taker):
        rest = without(giver.order, visit)
        if taker.has_room((*taker.order, visit)) and giver.value_of(rest) > NOWHERE:
            to_beat = giver.value + taker.value - giver.value_of(rest) + GAIN
            if option := taker.inserting(visit, taker.order, to_beat):
                giver.order, taker.order = rest, option.order


def _exchange(one: Agenda, other: Agenda) -> None:
    for mine in _movable(one, other):
        for theirs in _movable(other, one):
            my_rest, their_rest = without(one.order, mine), without(other.order, theirs)
            if not (one.has_room((*my_rest, theirs)) and other.has_room((*their_rest, mine))):
                continue
            to_beat = one.value + other.value + GAIN
            first = one.inserting(theirs, my_rest, to_beat - other.at_most(mine, their_rest))
            if first and (second := other.inserting(mine, their_rest, to_beat - first.value)):
                one.order, other.order = first.order, second.order
                break


def _prune(agenda: Agenda) -> None:
    """Drops what costs the day more than it brings."""
    for visit in agenda.order:
        rest = without(agenda.order, visit)
        if not visit.held and agenda.value_of(rest, agenda.value) > agenda.value + GAIN:
            agenda.order = rest
