"""Makes one of the traveller's changes to the days, and says what came of it."""

from datetime import date

from planner.guides.ranking import themes_of
from planner.schedule.brief import Brief
from planner.schedule.days.agenda import Agenda
from planner.schedule.days.ideas import REMOVED
from planner.schedule.days.improve import Purse
from planner.schedule.days.meals import any_table, at_place
from planner.schedule.days.placing import place
from planner.schedule.days.recall import is_filler
from planner.schedule.days.reopened import Reopened
from planner.schedule.days.report import report
from planner.schedule.days.rules import check
from planner.schedule.days.share import share_out
from planner.schedule.days.stay import wanted_sights
from planner.schedule.days.visit import Visit, without
from planner.schedule.route.clock import rounded_up
from planner.trip.change import Add, DayChange, Move, Pin, Remove, ReplanDay, SetLength, SetNote, Swap
from planner.trip.errors import Refusal
from planner.trip.place import Place
from planner.trip.plan import Day, Plan, Stop
from planner.trip.text import long_day

MOST_SWAPS_TRIED = 40
ALIKE = 6.0  # worth for a replacement of the same kind, and again for one with the same themes
SEEN_ALREADY = 0.35  # of a sight's worth, when the day that held it is planned again


def apply_change(plan: Plan, change: DayChange, brief: Brief, overrule: bool = False) -> tuple[Plan, str]:
    before = check(plan, brief)
    after = check(_changed(before, change, brief), brief)
    known = {stop.id: stop for day in before.days for stop in day.stops if stop.conflicts}
    target = getattr(change, "stop", None)
    broken = [
        stop
        for day in after.days
        for stop in day.stops
        if stop.conflicts
        and (stop.id not in known or (stop.id == target and stop.conflicts != known[stop.id].conflicts))
    ]
    if broken and not overrule:
        raise Refusal(" ".join(dict.fromkeys(conflict for stop in broken for conflict in stop.conflicts)))
    for stop in broken:
        after = _with_stop(after, stop.but(overruled=True))
    return after, report(before, after, change, broken)


def _changed(plan: Plan, change: DayChange, brief: Brief) -> Plan:
    match change:
        case SetNote():
            return _with_stop(plan, _find(plan, change.stop)[1].but(note=change.note.strip()))
        case Pin():
            return _with_stop(plan, _changeable(plan, change.stop, booked=change.pinned)[1].but(pinned=change.pinned))
        case SetLength() | Move() if is_filler(stop := _changeable(plan, change.stop)[1]):
            plan = _with_stop(plan, stop.but(placed=True))  # free time becomes the traveller's own
    trip = Reopened(plan, brief)
    match change:
        case Move():
            _move(trip, change)
        case Add():
            _add(trip, change)
        case Remove():
            _remove(trip, change)
        case Swap():
            _swap(trip, change)
        case SetLength():
            agenda, visit = _visit(trip, change.stop)
            _replace(trip, agenda, visit, visit.but(minutes=rounded_up(change.minutes), own_length=True))
        case ReplanDay():
            _replan(trip, trip.agenda(change.day))
    return trip.closed()


def _move(trip: Reopened, change: Move) -> None:
    source, visit = _visit(trip, change.stop)
    target = trip.agenda(change.day)
    if change.before == visit.id:
        return
    if target is not source and visit.place is None:
        raise Refusal("Each day has its own meals and free time, so this can only move within its day.")
    trip.take_out(source, visit)
    if visit.place and target.outing.town is not source.outing.town:
        visit = visit.but(spot=target.outing.town.spot(visit.place))
    if target is not source and visit.place and visit.id != visit.place.id:
        visit = visit.but(id="")
    place(trip, visit, [target], change)


def _add(trip: Reopened, change: Add) -> None:
    wanted = change.place
    if wanted.role == "stay":
        raise Refusal(f"{wanted.name} is a place to sleep, so choose it as your hotel instead.")
    _refuse_if_planned(trip.plan, wanted)
    when = change.day or (_find(trip.plan, change.before)[0].date if change.before else None)
    agendas = [trip.agenda(when)] if when else trip.stay(_stay_for(wanted, trip.brief))
    if not agendas:
        raise Refusal(f"The journeys leave no free time for {wanted.name}.")
    note = next((idea.note for idea in trip.plan.ideas if idea.place.id == wanted.id), "")
    town = agendas[0].outing.town
    visit = at_place(town, wanted, Visit("", "meal", "", 0)) if wanted.role == "eat" else town.sight(wanted)
    place(trip, visit.but(note=note), agendas, change)


def _remove(trip: Reopened, change: Remove) -> None:
    if is_filler(_changeable(trip.plan, change.stop)[1]):
        raise Refusal("Free time is only the gap between two stops. Add something to fill it.")
    agenda, visit = _visit(trip, change.stop)
    trip.take_out(agenda, visit)
    trip.put_aside(agenda, [visit], REMOVED, removed=True)
    if visit.meal and visit.place:  # the place goes, but the traveller still has to eat
        trip.refused_tables.add(visit.place.id)
    elif visit.meal:
        trip.skip(agenda, visit.meal, skipped=True)


def _swap(trip: Reopened, change: Swap) -> None:
    if _changeable(trip.plan, change.stop)[1].kind == "rest":
        raise Refusal("Free time cannot be swapped. Add something to fill it.")
    agenda, visit = _visit(trip, change.stop)
    town, wanted = agenda.outing.town, change.place
    if wanted:
        _refuse_if_planned(trip.plan, wanted)
        if wanted.role != ("eat" if visit.kind == "meal" else "sight"):
            sort = "a place to eat" if visit.kind == "meal" else "a sight"
            raise Refusal(f"{wanted.name} is not {sort}, so it cannot take the place of {visit.name}.")
    if visit.kind == "meal":
        table = visit.but(note="", overruled=False)
        other = (
            at_place(town, wanted, table).but(placed=True) if wanted else any_table(table).but(pinned=False, at=None)
        )
        trip.refused_tables.add(visit.place.id if visit.place else "")
    else:
        other = (town.sight(wanted) if wanted else _similar(trip, agenda, visit)).but(placed=True)
    _replace(trip, agenda, visit, other)
    trip.put_aside(agenda, [visit], "You swapped it for something else.", removed=True)
    if other.kind == "sight" and (
        option := agenda.inserting(other, without(agenda.order, other), agenda.value + ALIKE)
    ):
        agenda.order = option.order


def _similar(trip: Reopened, agenda: Agenda, visit: Visit) -> Visit:
    town, rest = agenda.outing.town, without(agenda.order, visit)
    assert visit.place
    agenda.insist(agenda.order)
    purse, themes = Purse(trip.stay(town.index)), set(themes_of(visit.place))
    options = []
    for other in [sight for sight in wanted_sights(town, trip.taken) if agenda.admits(sight)][:MOST_SWAPS_TRIED]:
        assert other.place
        if (option := agenda.inserting(other, rest)) and purse.affords(agenda, option.order):
            shared = len(themes & set(themes_of(other.place))) / max(len(themes), 1)
            options.append((option.value + ALIKE * (shared + (other.place.kind == visit.place.kind)), other))
    if not options:
        raise Refusal(f"Nothing else in the guide fits in place of {visit.name} on {long_day(agenda.outing.date)}.")
    return max(options, key=lambda option: option[0])[1]


def _replan(trip: Reopened, agenda: Agenda) -> None:
    town = agenda.outing.town
    dropped = [visit for visit in agenda.order if not visit.held]
    agenda.insist(without(agenda.order, *dropped))
    agenda.meals = tuple(meal for meal in agenda.meals if meal.held)
    again = [visit if visit.must_see else visit.but(worth=visit.worth * SEEN_ALREADY) for visit in dropped]
    sights = sorted([*wanted_sights(town, trip.taken), *again], key=lambda visit: -visit.worth)
    share_out([agenda], sights, Purse(trip.stay(town.index)))
    trip.put_aside(agenda, dropped, f"It was left out when {long_day(agenda.outing.date)} was planned again.")
    trip.touch(agenda)


def _replace(trip: Reopened, agenda: Agenda, old: Visit, new: Visit) -> None:
    agenda.order = tuple(new if visit is old else visit for visit in agenda.order)
    agenda.meals = tuple(new if visit is old else visit for visit in agenda.meals)
    trip.touch(agenda)


def _stay_for(wanted: Place, brief: Brief) -> int:
    def remoteness(index: int) -> tuple[bool, float]:
        stay = brief.stays[index]
        known = any(place.id == wanted.id for place in (*(pick.place for pick in stay.picks), *stay.dining.places))
        return not known, wanted.point.km_to(stay.stay.town) if wanted.point else -stay.stay.nights

    return min(range(len(brief.stays)), key=remoteness)


def _refuse_if_planned(plan: Plan, wanted: Place) -> None:
    for day in plan.days:
        if any(stop.place and stop.place.id == wanted.id and not stop.fixed for stop in day.stops):
            raise Refusal(f"{wanted.name} is already in the plan, on {long_day(day.date)}.")


def _find(plan: Plan, stop_id: str) -> tuple[Day, Stop]:
    for day in plan.days:
        for stop in day.stops:
            if stop.id == stop_id:
                return day, stop
    raise Refusal("That stop is no longer in the plan.")


def _changeable(plan: Plan, stop_id: str, booked: bool = False) -> tuple[date, Stop]:
    """The stop, or the long visit that it is part of."""
    day, stop = _find(plan, stop_id)
    if stop.part_of and stop.kind == "meal":
        raise Refusal(f"{stop.name} is a break in a long visit, and goes with it.")
    stop = _find(plan, stop.part_of)[1] if stop.part_of else stop
    if stop.fixed:
        raise Refusal(f"“{stop.name}” is part of arriving or leaving. Change the journey or the hotel instead.")
    if stop.kind in ("return", "journey"):
        raise Refusal(f"“{stop.name}” follows from the day's other stops. Change those instead.")
    if stop.booking and not booked:
        raise Refusal(f"{stop.name} is booked and keeps its time. Change the booking instead.")
    return day.date, stop


def _visit(trip: Reopened, stop_id: str) -> tuple[Agenda, Visit]:
    when, stop = _changeable(trip.plan, stop_id)
    agenda = trip.agenda(when)
    return agenda, next(visit for visit in (*agenda.order, *agenda.meals) if visit.id == stop.id)


def _with_stop(plan: Plan, new: Stop) -> Plan:
    days = (day.but(stops=tuple(new if stop.id == new.id else stop for stop in day.stops)) for day in plan.days)
    return plan.but(days=tuple(days))
