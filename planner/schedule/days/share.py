"""Shares a stay's sights among its days: day trips first, then the town, about a week at a time."""

import math
from collections.abc import Sequence
from itertools import accumulate

from planner.schedule.days.agenda import Agenda
from planner.schedule.days.draft import draft
from planner.schedule.days.improve import Purse, bring_in, improve, unplanned
from planner.schedule.days.visit import Order, Visit, load_of

DAYS_AT_ONCE = 8
CHOICE = 1.8  # a shortlist holds this many times what its days can
LEAST_CHOICE = 3000  # minutes of sights, so that even one day can choose its part of town
MOST_SHORTLISTED = 90
FILLER = 1.5  # a sight worth less than this is never planned unasked
FULLEST, LIGHTEST = 0.92, 0.45  # of a day's allowance; with too few sights for the lightest, some days are left free

DAYS_FOR_A_TRIP = 5  # whole days in town before one goes on a day trip, or one fewer for an icon
ROOM_FOR_ICONS = 0.6  # the most of the other days that the town's own icons may fill, for an icon to come sooner
WORLD_FAMOUS = 5  # importance
DATES_FOR_AN_ICON = 3  # of a stay, counting arriving and leaving; each further icon needs two more
DAYS_BETWEEN_TRIPS = 4
DAYS_TRIED_FOR_A_TRIP = 7
CHANGE_OF_AIR = 1.3  # a day out against an equally good further day in town
WET_DAY_OUT = 0.7  # of its worth
RUNNING_OUT = 0.7  # a town whose sights fill less of its days than this gets day trips sooner


def share_out(agendas: Sequence[Agenda], sights: Sequence[Visit], purse: Purse, effort: float = 1) -> None:
    """Fills the agendas from `sights`, which come best first, around what they already hold."""
    if not agendas:
        return
    sights = [visit for visit in unplanned(sights, agendas) if visit.worth >= FILLER and _ever_fits(visit, agendas)]
    affordable = _affordable(sights, agendas, purse.left)
    _plan_day_trips(agendas, affordable, purse)
    in_town = [visit for visit in sights if not visit.day_trip]
    _set_targets([agenda for agenda in agendas if not agenda.day_trip], [v for v in affordable if not v.day_trip])

    size = math.ceil(len(agendas) / math.ceil(len(agendas) / DAYS_AT_ONCE))
    for first in range(0, len(agendas), size):
        week = agendas[first : first + size]
        busy = [agenda for agenda in week if agenda.target and not agenda.day_trip]
        left = [visit for visit in unplanned(in_town, agendas) if _ever_fits(visit, week)]
        load = sum(agenda.target for agenda in busy)
        if first + size < len(agendas) and _fill(agendas[first:], left) < 1:
            shortlist = _best(left, load)  # the weeks to come need the rest
        else:
            shortlist = _best(left, max(CHOICE * load, LEAST_CHOICE))[:MOST_SHORTLISTED]
        draft(busy, _affordable(shortlist, busy, purse.left), effort)
        improve(week, shortlist, purse, effort)


def _ever_fits(visit: Visit, agendas: Sequence[Agenda]) -> bool:
    return any(agenda.outing.timing(visit).starts for agenda in agendas)


def _best(sights: Sequence[Visit], load: float) -> list[Visit]:
    """Those that give most for their time, until they make up the load."""
    ranked = sorted(sights, key=lambda visit: -visit.worth / visit.load)
    return ranked[: sum(total < load for total in accumulate((visit.load for visit in ranked), initial=0))]


def _affordable(sights: Sequence[Visit], agendas: Sequence[Agenda], dollars: float) -> list[Visit]:
    """The free sights, and those paid ones that the money is best spent on."""
    if math.isinf(dollars):
        return list(sights)
    likely = set(_best(sights, sum(agenda.outing.allowance for agenda in agendas)))
    paid = [visit for visit in sights if visit.ticket]
    too_dear = set()
    for visit in sorted(paid, key=lambda visit: (visit not in likely, -visit.worth / math.sqrt(visit.ticket))):
        if visit.ticket <= dollars:
            dollars -= visit.ticket
        else:
            too_dear.add(visit)
    return [visit for visit in sights if visit not in too_dear]


def _fill(agendas: Sequence[Agenda], sights: Sequence[Visit]) -> float:
    """How many times over the sights would fill the days."""
    supply = sum(visit.load for visit in sights) + sum(load_of(agenda.order) for agenda in agendas)
    return supply / max(sum(agenda.outing.allowance for agenda in agendas), 1)


def _set_targets(agendas: Sequence[Agenda], sights: Sequence[Visit]) -> None:
    fill = _fill(agendas, sights)
    busy_share = min(fill / LIGHTEST, 1)
    for index, agenda in enumerate(agendas):
        busy = math.ceil((index + 1) * busy_share) > math.ceil(index * busy_share)  # spreads the free days evenly
        agenda.aim_at(min(max(fill, LIGHTEST), FULLEST) if busy else 0)


def _plan_day_trips(agendas: Sequence[Agenda], sights: Sequence[Visit], purse: Purse) -> None:
    trips: dict[str, list[Visit]] = {}
    for visit in sights:
        trips.setdefault(visit.day_trip, []).append(visit)
    in_town = trips.pop("", [])
    for agenda in agendas:
        if agenda.day_trip:  # the traveller has already put something there
            agenda.aim_at(LIGHTEST)
            for visit in trips.pop(agenda.day_trip, []):
                bring_in(visit, [agenda], purse, displacing=False)
    for name in sorted(trips, key=lambda name: -sum(visit.worth for visit in trips[name][:3])):
        wished = any(visit.must_see for visit in trips[name])
        if not (wished or _has_time_for_trip(agendas, in_town, trips[name])):
            continue
        days = [agenda for agenda in agendas if not agenda.order and (wished or _suits_a_trip(agenda))]
        days.sort(key=lambda agenda: (not _suits_a_trip(agenda), -_remoteness(agenda, agendas)))
        tried = [(agenda, _day_out(agenda, trips[name], purse)) for agenda in days[:DAYS_TRIED_FOR_A_TRIP]]
        if not tried:
            continue
        agenda, order = max(tried, key=lambda pair: _day_out_worth(*pair))
        if order and (wished or CHANGE_OF_AIR * _worth(order) > _last_day_in_town(agendas, in_town)):
            agenda.aim_at(LIGHTEST)
            agenda.order = order


def _suits_a_trip(agenda: Agenda) -> bool:
    return agenda.outing.whole and not agenda.outing.frame.tired and not agenda.outing.frame.stops


def _has_time_for_trip(agendas: Sequence[Agenda], in_town: Sequence[Visit], sights: Sequence[Visit]) -> bool:
    whole = sum(agenda.outing.whole for agenda in agendas)
    taken = sum(bool(agenda.day_trip) for agenda in agendas)
    staying = [agenda for agenda in agendas if not agenda.day_trip]
    icon = any(visit.icon for visit in sights)
    famous = any(visit.icon and visit.place and visit.place.importance == WORLD_FAMOUS for visit in sights)
    if famous and _fill(staying[1:], [visit for visit in in_town if visit.icon]) < ROOM_FOR_ICONS:
        return len(agendas) >= DATES_FOR_AN_ICON + 2 * taken  # people come for it as much as for the town
    if _fill(staying, in_town) < RUNNING_OUT:
        return 2 * (taken + 1) <= whole  # every other day at most
    return whole + icon >= DAYS_FOR_A_TRIP + taken * DAYS_BETWEEN_TRIPS


def _remoteness(agenda: Agenda, agendas: Sequence[Agenda]) -> int:
    """Days to the nearest other day of travelling, with the later of two equal days preferred."""
    travelling = [agendas[0], agendas[-1], *(other for other in agendas if other.day_trip)]
    index = agendas.index(agenda)
    return min(abs(index - agendas.index(other)) for other in travelling) * len(agendas) + index


def _day_out(agenda: Agenda, sights: Sequence[Visit], purse: Purse) -> Order:
    order: Order = ()
    for visit in sorted(sights, key=lambda visit: -visit.worth):
        grown = (*order, visit)
        if agenda.has_room(grown) and purse.affords(agenda, grown):
            option = agenda.inserting(visit, order, agenda.value_of(order) if order else -math.inf)
            order = option.order if option else order
    return order


def _day_out_worth(agenda: Agenda, order: Order) -> float:
    return _worth(order) * (WET_DAY_OUT if agenda.outing.wet else 1)


def _worth(visits: Sequence[Visit]) -> float:
    return sum(visit.worth for visit in visits)


def _last_day_in_town(agendas: Sequence[Agenda], in_town: Sequence[Visit]) -> float:
    """The worth of the sights that one day fewer in town would cost."""
    allowances = [agenda.outing.allowance * FULLEST for agenda in agendas if not agenda.day_trip]
    return _worth(_best(in_town, sum(allowances))) - _worth(_best(in_town, sum(allowances) - max(allowances)))
