"""Plans the days of one stay, keeping what it can of an earlier plan."""

from collections.abc import Collection, Sequence

from planner.schedule.days.agenda import NOWHERE, Agenda, whim
from planner.schedule.days.carry import bases, continued
from planner.schedule.days.ideas import idea_for, why_left_out
from planner.schedule.days.improve import Purse, bring_in, unplanned
from planner.schedule.days.meals import Tables, any_table
from planner.schedule.days.outing import Outing
from planner.schedule.days.recall import (
    agenda_of,
    booked_visits,
    is_filler,
    recalled,
    visit_of,
    whole_stops,
    with_notes,
)
from planner.schedule.days.share import FILLER, share_out
from planner.schedule.days.stops import write_day
from planner.schedule.days.timetable import least_bad
from planner.schedule.days.town import Town
from planner.schedule.days.visit import Order, Visit, load_of, without
from planner.trip.place import Place
from planner.trip.plan import Basis, Day, Idea

VERSION_SWAY = 0.7  # the span of the factor that another version puts on a lesser sight's worth
MOST_TO_TOP_UP = 60  # sights tried for a day that has room again


class StayPlanner:
    """`barred` holds the ids of places that the traveller has removed, or that another stay has used."""

    def __init__(self, town: Town, frames: Sequence[Day], old: Sequence[Day], barred: Collection[str]) -> None:
        self.town, self.old_days = town, old
        self.continues = continued(old, frames)
        frames = [
            frame.but(skipped_meals=day.skipped_meals) if day and _may_skip_meals(day, frame) else frame
            for frame, day in zip(frames, self.continues, strict=True)
        ]
        self.outings = [Outing(frame, frame.free, town) for frame in frames if frame.free]
        self.bases = bases(town, self.outings)
        self.agendas = [Agenda(outing) for outing in self.outings]
        self.tables = Tables(town, barred)
        self.sights = wanted_sights(town, barred)
        self.booked = {visit.place.id for outing in self.outings for visit in booked_visits(outing) if visit.place}
        self.displaced: list[Visit] = []

    @property
    def unchanged(self) -> bool:
        return [day.basis for day in self.old_days] == self.bases

    def plan(self, afresh: bool, effort: float = 1) -> tuple[list[Day], list[Idea]]:
        """With `afresh`, only what the traveller has had a say in is kept."""
        if not self.agendas:
            return [], self._ideas(0)
        new, roomier, as_before = self._carry_days(afresh)
        self._collect_from_lost_days()

        purse = Purse(self.agendas)
        roomier += self._keep_to_cap(purse)
        self._rehouse(purse, new)
        share_out(new, unplanned(self.sights, self.agendas), purse, effort)
        self._top_up(roomier, purse)
        changed = [agenda for agenda in self.agendas if as_before.get(agenda) != agenda.order]
        for agenda in changed:
            agenda.meals = _meals_that_hold(agenda)
        self.tables.seat(changed, self.agendas)

        days = [
            with_notes(write_day(agenda), old).but(basis=basis) if agenda in changed or old is None else old
            for agenda, old, basis in zip(self.agendas, self.continues, self.bases, strict=True)
        ]
        return [day.but(stay=self.town.index) for day in days], self._ideas(purse.left)

    def _carry_days(self, afresh: bool) -> tuple[list[Agenda], list[Agenda], dict[Agenda, Order]]:
        """Returns the days to plan anew, those with room to top up, and the orders of the untouched ones."""
        new, roomier, as_before = [], [], {}
        for index, (old, basis) in enumerate(zip(self.continues, self.bases, strict=True)):
            agenda = self.agendas[index]
            if old is None or afresh or old.basis.tastes != basis.tastes:
                self._carry(agenda, old, basis, only_held=True)
                new.append(agenda)
            elif old.basis == basis and not _planned_ids(old) & self.booked:
                agenda = self.agendas[index] = agenda_of(agenda.outing, recalled(old, agenda.outing))
                agenda.insist(agenda.order)
                as_before[agenda] = agenda.order
            elif self._carry(agenda, old, basis, only_held=False) or _is_roomier(basis, old.basis):
                roomier.append(agenda)
        return new, roomier, as_before

    def _carry(self, agenda: Agenda, old: Day | None, basis: Basis, only_held: bool) -> bool:
        """Puts the old day's visits on the agenda as far as they still fit. True if any had to go."""
        outing = agenda.outing
        visits = recalled(old, outing) if old else ()
        restyled = old is not None and old.basis.food_style != basis.food_style
        carried = agenda_of(outing, tuple(self._revisited(visit, only_held or restyled) for visit in visits))
        agenda.meals = tuple(visit for visit in carried.meals if visit.held or visit.place)
        kept = tuple(visit for visit in carried.order if self._still_wanted(visit, only_held))
        new_bookings = [visit for visit in booked_visits(outing) if visit.id not in {other.id for other in kept}]
        insisted = [visit for visit in (*kept, *new_bookings) if visit.booking or visit.overruled]
        agenda.insist(tuple(sorted(insisted, key=lambda visit: visit.at or 0)) if new_bookings else tuple(insisted))

        if not new_bookings and (any(visit.overruled for visit in kept) or agenda.value_of(kept) > NOWHERE):
            agenda.insist(kept)
        else:
            for visit in sorted(without(kept, *insisted), key=lambda v: (not v.pinned, not v.held, -v.worth)):
                option = agenda.inserting(visit, agenda.order) or agenda.inserting(visit.but(at=None), agenda.order)
                agenda.order = option.order if option else agenda.order
        if old and (basis.allowance < old.basis.allowance or new_bookings):
            _keep_to_pace(agenda)
        lost = unplanned(kept, [agenda])
        self.displaced += lost
        return bool(lost) or len(kept) < len(carried.order)

    def _revisited(self, visit: Visit, choose_again: bool) -> Visit:
        """A meal gives up a place that Waybook chose and that no longer suits."""
        if visit.meal is None or visit.place is None or visit.booking or visit.pinned or visit.placed:
            return visit
        if self.tables.suits(visit.place, visit.meal) and (visit.held or not choose_again):
            return visit
        return any_table(visit)

    def _still_wanted(self, visit: Visit, only_held: bool) -> bool:
        if visit.place and visit.place.id in self.booked and not visit.booking:
            return False
        if visit.kind == "sight" and not (visit.booking or visit.overruled or unplanned([visit], self.agendas)):
            return False
        pick = self.town.picks.get(visit.id)
        return visit.held or (not only_held and pick is not None and not pick.unwanted)

    def _collect_from_lost_days(self) -> None:
        for day in self.old_days:
            if not any(day is kept for kept in self.continues):
                stops = [s for s in whole_stops(day.stops) if s.place and not (s.fixed or s.booking or is_filler(s))]
                visits = [visit_of(stop, day.date, self.outings[0]) for stop in stops]
                self.displaced += [
                    v for v in visits if (v.held or v.kind == "sight") and self._still_wanted(v, only_held=False)
                ]

    def _keep_to_cap(self, purse: Purse) -> list[Agenda]:
        """Drops the tickets that bring least for their price. Returns the days that lost one."""
        lightened = []
        while purse.left < 0:
            choices = [
                (sum(visit.worth for visit in visits) / saved, agenda, visits)
                for agenda in self.agendas
                for visits in _ways_to_save(agenda)
                if (saved := self.town.spending(agenda.order) - self.town.spending(without(agenda.order, *visits))) > 0
            ]
            if not choices:
                break
            _, agenda, visits = min(choices, key=lambda choice: choice[0])
            agenda.order = without(agenda.order, *visits)
            lightened.append(agenda)
        return lightened

    def _rehouse(self, purse: Purse, new: Sequence[Agenda]) -> None:
        """Finds another day for what has lost its own. New days will pick up the rest in their turn."""
        kept = [agenda for agenda in self.agendas if agenda not in new]
        wishes = unplanned([visit for visit in self.sights if visit.must_see], self.agendas) if not new else []
        for visit in sorted((*self.displaced, *wishes), key=lambda visit: (not visit.held, -visit.worth)):
            if visit.kind != "sight" or not unplanned([visit], self.agendas):
                continue
            if visit.held:
                if not _house(visit, self.agendas):
                    _house(visit.but(at=None), self.agendas)
            elif not new:
                bring_in(visit, kept, purse, displacing=visit.icon)

    def _top_up(self, agendas: Sequence[Agenda], purse: Purse) -> None:
        spare = [visit for visit in unplanned(self.sights, self.agendas) if visit.worth >= FILLER] if agendas else []
        for visit in spare[:MOST_TO_TOP_UP]:
            bring_in(visit, list(dict.fromkeys(agendas)), purse, displacing=False)

    def _ideas(self, dollars_left: float) -> list[Idea]:
        left_out = unplanned([*self.displaced, *self.town.sights.values()], self.agendas)
        return [
            idea_for(
                visit,
                self.town,
                why_left_out(visit.but(at=None) if visit.at else visit, self.town, self.outings, dollars_left),
            )
            for visit in left_out
        ]


def wanted_sights(town: Town, barred: Collection[str]) -> list[Visit]:
    """The sights that planning may choose from, the best first."""
    version, sights, seen = town.brief.version, [], set(barred)
    for visit in town.sights.values():
        pick = town.picks[visit.id]
        if not pick.unwanted and seen.isdisjoint(keys_of(pick.place)):
            seen.update(keys_of(pick.place))
            sway = VERSION_SWAY * (whim(version, visit.id) - 0.5) if version and not visit.icon else 0
            sights.append(visit.but(worth=visit.worth * (1 + sway)) if sway else visit)
    return sights


def keys_of(place: Place) -> tuple[str, str]:
    """Two records of one name at one position are one place."""
    return place.id, f"{place.name}@{place.lat}"


def _meals_that_hold(agenda: Agenda) -> Order:
    """A meal carried over that no longer fits the day goes back to the usual one, with its note."""
    usual = {table.meal: table for table in agenda.outing.meals}
    meals: list[Visit] = []

    def fit(some: Order) -> bool:
        return least_bad(agenda.outing, agenda.order, some).fault <= agenda.tolerated

    for meal in agenda.meals:
        table = usual.get(meal.meal)
        wanted = meal.placed or (table is not None and table.at_home == meal.at_home)
        if wanted and (fit(agenda.meals) or fit((*meals, meal))):
            meals.append(meal)
        elif table:
            meals.append(table.but(note=meal.note))
    return tuple(meals)


def _may_skip_meals(old: Day, frame: Day) -> bool:
    """On a day of travel, or where the traveller has overruled the checker. Otherwise a full day has both."""
    same_day = old.date == frame.date and old.free == frame.free
    return same_day or any(stop.kind == "journey" for stop in frame.stops) or any(stop.overruled for stop in old.stops)


def _planned_ids(day: Day) -> set[str]:
    return {stop.place.id for stop in whole_stops(day.stops) if stop.place and not stop.booking}


def _is_roomier(basis: Basis, old: Basis) -> bool:
    richer = old.ticket_cap is not None and (basis.ticket_cap is None or basis.ticket_cap > old.ticket_cap)
    return richer or basis.allowance > old.allowance


def _keep_to_pace(agenda: Agenda) -> None:
    while not agenda.has_room(agenda.order):
        spare = [visit for visit in agenda.order if visit.load and not visit.held]
        if not spare:
            return
        excess = load_of(agenda.order) - agenda.outing.allowance
        agenda.order = without(
            agenda.order, min(spare, key=lambda visit: visit.worth / min(visit.load, max(excess, 1)))
        )


def _ways_to_save(agenda: Agenda) -> list[Order]:
    """Each sight that may be dropped, and a day trip as a whole."""
    day_out = tuple(visit for visit in agenda.order if visit.day_trip)
    ways = [*((visit,) for visit in agenda.order), day_out]
    return [visits for visits in ways if not any(visit.held for visit in visits)]


def _house(visit: Visit, agendas: Sequence[Agenda]) -> bool:
    """Puts something of the traveller's on the day that suffers least, at the expense of other sights if need be."""
    options = [(agenda, option) for agenda in agendas if (option := agenda.making_room(visit))]
    options = options or [(a, option) for a in agendas if (option := a.making_room(visit, keep_pace=False))]
    if options:
        agenda, option = max(options, key=lambda pair: pair[1].value - pair[0].value)
        agenda.order = option.order
    return bool(options)
