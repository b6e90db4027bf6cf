"""Puts something of the traveller's into a day: where they say, or where it fits best."""

from collections.abc import Sequence
from datetime import time

from planner.schedule.days.agenda import Agenda, Option
from planner.schedule.days.meals import at_place
from planner.schedule.days.outing import meal_at
from planner.schedule.days.recall import is_loose
from planner.schedule.days.reopened import Reopened
from planner.schedule.days.timetable import least_bad
from planner.schedule.days.visit import Order, Visit, without
from planner.schedule.route.clock import minute_of, rounded_up
from planner.trip.change import Add, Move
from planner.trip.errors import Refusal
from planner.trip.place import Meal
from planner.trip.text import clock, long_day

SNACK_MINUTES = 40  # at a place to eat, outside lunch and dinner


def place(trip: Reopened, visit: Visit, agendas: Sequence[Agenda], change: Add | Move) -> None:
    """On the best of these days."""
    visit = visit.but(placed=True, overruled=False, at=None)
    if change.at is not None:
        visit = visit.but(at=rounded_up(minute_of(change.at)), pinned=True)
        agendas = _in_town_at(change.at, agendas)
    if visit.kind == "meal" and visit.place and (visit.meal is None or change.at or not _has_position(change)):
        agenda, visit = _best_meal(trip, visit, agendas, change)
        agendas = [agenda]
    if visit.meal:
        _clear_meal(trip, agendas[0], visit.meal)
    if change.at is None and _has_position(change):
        put_in_turn(trip, agendas[0], visit, change.before)
    elif is_loose(visit):
        agendas[0].meals += (visit,)
        trip.touch(agendas[0])
    else:
        _put_where_best(trip, visit, agendas)


def put_in_turn(trip: Reopened, agenda: Agenda, visit: Visit, before: str | None) -> None:
    """Before a stop, or last. The other meals keep their turns too, unless that breaks a rule."""
    shown = trip.as_shown(agenda)
    ids = [stop.id for stop in trip.days[agenda.outing.date].stops]
    if before is not None and before not in ids:
        raise Refusal(f"The stop that it should go before is not on {long_day(agenda.outing.date)}.")
    earlier = set(ids[: ids.index(before)] if before else ids)
    index = sum(other.id in earlier for other in shown)
    order = (*shown[:index], visit, *shown[index:])
    loose = tuple(other for other in shown if is_loose(other) and other.id != before)
    if least_bad(agenda.outing, order).fault <= least_bad(agenda.outing, without(order, *loose), loose).fault:
        loose = ()
    agenda.order, agenda.meals = without(order, *loose), loose
    trip.touch(agenda)


def _in_town_at(when: time, agendas: Sequence[Agenda]) -> list[Agenda]:
    """A closed door can be overruled, but not being in another town."""
    there = [agenda for agenda in agendas if agenda.outing.free_from <= minute_of(when) <= agenda.outing.free_until]
    if not there:
        outing = agendas[0].outing
        raise Refusal(
            f"On {long_day(outing.date)} the journey leaves you free in {outing.town.location.name} only from "
            f"{clock(outing.free_from)} to {clock(outing.free_until)}."
        )
    return there


def _has_position(change: Add | Move) -> bool:
    return change.before is not None or change.last


def _put_where_best(trip: Reopened, visit: Visit, agendas: Sequence[Agenda]) -> None:
    """Tries the gentlest way first: as the day stands, then reordered, then at the expense of other sights."""
    for agenda in agendas:
        agenda.insist(agenda.order)
    possible = [agenda for agenda in agendas if agenda.outing.timing(visit).starts]
    for way in (_within_pace, _as_it_stands, _reordered, _displacing, _regardless):
        options = [(agenda, option) for agenda in possible or agendas[:1] if (option := way(agenda, visit))]
        if options:
            agenda, option = max(options, key=lambda pair: pair[1].value - pair[0].value)
            trip.put_aside(agenda, without(agenda.order, *option.order), f"It made room for {visit.name}.")
            agenda.order = option.order
            trip.touch(agenda)
            return


def _within_pace(agenda: Agenda, visit: Visit) -> Option | None:
    return _as_it_stands(agenda, visit) if agenda.has_room((*agenda.order, visit)) else None


def _as_it_stands(agenda: Agenda, visit: Visit) -> Option | None:
    return agenda.inserting(visit, agenda.order)


def _reordered(agenda: Agenda, visit: Visit) -> Option | None:
    order: Order = tuple(other for other in agenda.order if other.at is not None or other.overruled)
    option = None
    for other in (visit, *sorted(without(agenda.order, *order), key=lambda other: -other.minutes)):
        if (option := agenda.inserting(other, order)) is None:
            return None
        order = option.order
    return option


def _displacing(agenda: Agenda, visit: Visit) -> Option | None:
    return agenda.making_room(visit, keep_pace=False)


def _regardless(agenda: Agenda, visit: Visit) -> Option:
    """Where it breaks the rules least, for the checker to say what is wrong."""
    orders = [(*agenda.order[:index], visit, *agenda.order[index:]) for index in range(len(agenda.order) + 1)]
    return max((Option(order, -least_bad(agenda.outing, order).cost) for order in orders), key=lambda way: way.value)


def _best_meal(trip: Reopened, visit: Visit, agendas: Sequence[Agenda], change: Add | Move) -> tuple[Agenda, Visit]:
    """A place to eat takes over the lunch or dinner that it suits best; at any other hour it is a stop of its own."""
    assert visit.place
    when = change.at or _time_of_turn(trip, agendas[0], change)
    meals = [meal_at(minute_of(when))] if when else [visit.meal] if visit.meal else list(visit.place.meals)
    choices = [
        (
            agenda,
            visit.but(meal=meal, minutes=visit.minutes if visit.own_length else agenda.outing.table_for(meal).minutes),
        )
        for agenda in agendas
        for meal in meals
        if meal and not any(other.meal == meal and other.booking for other in agenda.order)
    ]

    def loss(choice: tuple[Agenda, Visit]) -> tuple[bool, bool, float]:
        agenda, meal = choice
        order = tuple(other for other in agenda.order if other.meal != meal.meal)
        table = least_bad(agenda.outing, order, (meal,))
        chosen_already = any(other.meal == meal.meal and other.held for other in (*agenda.order, *agenda.meals))
        return table.fault > 0, chosen_already, table.cost - least_bad(agenda.outing, order).cost

    snack = visit.but(meal=None, minutes=visit.minutes if visit.own_length else SNACK_MINUTES)
    agenda, meal = min(choices, key=loss, default=(agendas[0], snack))
    return agenda, at_place(agenda.outing.town, visit.place, meal)


def _time_of_turn(trip: Reopened, agenda: Agenda, change: Add | Move) -> time | None:
    stops = trip.days[agenda.outing.date].stops
    if change.last:
        return time(19)
    return next((stop.start.time() for stop in stops if stop.id == change.before), None)


def _clear_meal(trip: Reopened, agenda: Agenda, meal: Meal) -> None:
    for other in (*agenda.order, *agenda.meals):
        if other.meal == meal and not other.booking:
            trip.take_out(agenda, other)
            trip.put_aside(agenda, [other] if other.held else [], f"Another place took over that {meal}.")
    if meal in agenda.outing.frame.skipped_meals:
        trip.skip(agenda, meal, skipped=False)
