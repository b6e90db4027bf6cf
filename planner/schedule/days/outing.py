"""The free part of one day: how long and how full it may be, its meals, and when each visit may start."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta

from planner.schedule.days.hours import Spell, daylight, hours_of, minute_on, open_spells, overlap
from planner.schedule.days.town import Town
from planner.schedule.days.visit import ALL_DAY, Order, Visit, is_outdoors, needs_daylight
from planner.schedule.legs import small_children
from planner.schedule.route.clock import STEP_MINUTES, minute_of, rounded_up
from planner.trip.place import Meal
from planner.trip.plan import Day, FreeTime
from planner.trip.request import Pace, Request
from planner.trip.units import DAY, HOUR


@dataclass(frozen=True)
class Rhythm:
    start: int  # leaving the bed
    bedtime: int
    allowance: int  # minutes of sightseeing, as `Visit.load` counts them
    most_sights: int
    lunch: int  # minutes at the table
    dinner: int


RHYTHMS: dict[Pace, Rhythm] = {
    "relaxed": Rhythm(9 * HOUR + 30, 22 * HOUR, 340, 5, 75, 90),
    "moderate": Rhythm(8 * HOUR + 45, 22 * HOUR + 30, 460, 7, 60, 80),
    "packed": Rhythm(8 * HOUR, 23 * HOUR + 15, 590, 9, 50, 70),
}
MEAL_STARTS: dict[Meal, Spell] = {"lunch": (11 * HOUR, 15 * HOUR), "dinner": (17 * HOUR, 22 * HOUR + 30)}
FAR_KM = 100  # beyond this, only a journey gets there
QUICK_MEAL = 35  # minutes
FINDING_A_TABLE = 10
EARLIEST, LATEST = 5 * HOUR, DAY - STEP_MINUTES  # of any day
EARLY_NIGHT = 21 * HOUR
SMALL_CHILDREN_SHARE, CHILDREN_SHARE, LIMITED_MOBILITY_SHARE, TIRED_SHARE = 0.8, 0.9, 0.85, 0.55  # of the allowance
SIGHTSEEING_DAY = (9 * HOUR, 20 * HOUR)  # a day with less of this free has a smaller allowance
EVENING_ALLOWANCE = 60

AFTER_SUNSET = HOUR  # how long a sunset spot in the open is still worth being at
MISS_WORTH_CAP = 25
# The share of a visit's worth that is lost for each hour away from its best time, up to two hours.
MISS_SHARES = {"any": 0.15, "morning": 0.1, "afternoon": 0.06, "sunset": 0.18, "evening": 0.35, "market": 0.3}
MEAL_MISS = 7.0  # worth lost for each hour away from the local mealtime


@dataclass(frozen=True)
class Timing:
    """When a visit may start on one day, and when it had best."""

    starts: tuple[Spell, ...]
    ideal: Spell
    miss: float  # worth lost for each hour outside `ideal`


class Outing:
    def __init__(self, frame: Day, free: FreeTime, town: Town) -> None:
        self.frame, self.date, self.town = frame, frame.date, town
        request, zone = town.request, town.location.tz
        self.start_spot, self.end_spot = town.spot_at(free.start_at), town.spot_at(free.end_at)
        self.holiday = town.brief.holidays.get(self.date, "")
        self.wet = self.date in town.brief.wet_days
        self.light = daylight(self.date, town.location)
        self.rhythm = RHYTHMS[request.pace]

        # Three nested windows: what journeys leave, what the traveller allows, and what is comfortable.
        self.free_from = rounded_up(max(minute_on(self.date, free.start, zone), 0))
        self.free_until = _rounded_down(min(minute_on(self.date, free.end, zone), LATEST))
        earliest, latest = own_hours(request)
        self.earliest, self.latest = (
            max(self.free_from, rounded_up(earliest)),
            min(self.free_until, _rounded_down(latest)),
        )
        early_riser = HOUR if request.earliest_start else 0
        self.start = max(self.earliest, self.rhythm.start - early_riser)
        self.bedtime = min(self.latest, self._usual_bedtime())

        self.arriving = any(stop.kind == "check-in" and stop.start < free.end for stop in frame.stops)
        self.leaving = any(stop.start >= free.end for stop in frame.stops) and self.free_until < LATEST
        self.whole = (
            not any(stop.kind == "journey" for stop in frame.stops) and request.start <= self.date <= request.end
        )
        self.allowance = self._allowance()
        self.meals = tuple(visit for meal in MEAL_STARTS if (visit := self._meal(meal)))
        self._timings: dict[Visit, Timing] = {}

    def moment(self, minute: int) -> datetime:
        zone = self.town.location.tz
        wall = datetime.combine(self.date, time(), zone) + timedelta(minutes=minute)
        return wall.astimezone(UTC).astimezone(zone)  # by way of UTC, in case the clocks skip that minute

    def timing(self, visit: Visit) -> Timing:
        known = self._timings.get(visit)
        if known is None:
            known = self._timings[visit] = Timing(self._starts(visit), *self._ideal(visit))
        return known

    def opening(self, visit: Visit) -> tuple[Spell, ...]:
        """When the place itself lets the visit start: hours, last entry and light."""
        place = visit.place
        if place is None:
            return ((0, DAY),)
        spells = open_spells(hours_of(place)[0], self.date, place.point, self.town.location, bool(self.holiday))
        starts = [(opens, closes - max(visit.minutes, place.last_entry)) for opens, closes in spells]
        if needs_daylight(place):
            return overlap(starts, [(self.light[0], self.light[1] - visit.minutes)] if self.light else [])
        if visit.best_time == "sunset" and is_outdoors(place) and self.light and not visit.held:
            return overlap(starts, [(self.light[0], self.light[1] + min(AFTER_SUNSET - visit.minutes, 0))])
        return overlap(starts, [(0, DAY)])

    def breaks(self, visit: Visit) -> tuple[Meal, ...]:
        """The meals that have to be taken in the middle of a long visit."""
        if visit.kind in ("meal", "rest"):
            return ()
        if visit.at is None:
            return ("lunch",) if visit.minutes >= ALL_DAY and visit.best_time != "evening" else ()
        start, end = visit.at, visit.at + visit.minutes
        return tuple(
            meal
            for meal, (first, last) in MEAL_STARTS.items()
            if (start < first + HOUR and end > last - HOUR // 2)
            or (meal == "lunch" and visit.minutes >= ALL_DAY and start <= last - HOUR and end >= first + 2 * HOUR)
        )

    def meals_beside(self, order: Order, chosen: Order = ()) -> Order:
        """The meals that still have to be fitted around the visits: those chosen, or else any table nearby."""
        covered = {visit.meal for visit in order}
        covered.update(meal for visit in order if visit.minutes >= 2 * HOUR for meal in self.breaks(visit))
        by_meal = {visit.meal: visit for visit in (*self.meals, *chosen)}
        return tuple(by_meal[meal] for meal in MEAL_STARTS if meal in by_meal and meal not in covered)

    def table_for(self, meal: Meal) -> Visit:
        minutes = self.rhythm.lunch if meal == "lunch" else self.rhythm.dinner
        return Visit(id="", kind="meal", name=meal.title(), minutes=minutes, meal=meal)

    def _usual_bedtime(self) -> int:
        request = self.town.request
        after_dinner = self.town.meal_time("dinner") + self.rhythm.dinner + HOUR
        if self.frame.tired or request.children:
            return max(EARLY_NIGHT - HOUR * (small_children(request) > 0), after_dinner - HOUR // 2)
        return LATEST if "nightlife" in request.interests else max(self.rhythm.bedtime, after_dinner)

    def _allowance(self) -> int:
        request = self.town.request
        share = SMALL_CHILDREN_SHARE if small_children(request) else CHILDREN_SHARE if request.children else 1
        share = min(share, LIMITED_MOBILITY_SHARE if request.limited_mobility else 1)
        first, last = SIGHTSEEING_DAY
        free_share = max(min(self.latest, last) - max(self.earliest, first), 0) / (last - first)
        allowance = self.rhythm.allowance * share * min(1.15 * free_share, TIRED_SHARE if self.frame.tired else 1)
        return max(round(allowance), EVENING_ALLOWANCE)

    def _meal(self, meal: Meal) -> Visit | None:
        if meal in self.frame.skipped_meals:
            return None
        table, usual = self.table_for(meal), self.town.meal_time(meal)
        first, last = MEAL_STARTS[meal]
        if not self.whole:  # on a day of travel, only a meal at about its usual time
            first = max(first, usual - 75)
        elif meal == "dinner":
            first += HOUR // 2
        walk_on = self.town.travel(self.start_spot, self.end_spot)
        if max(self.start + FINDING_A_TABLE, first) <= min(last, self.latest - QUICK_MEAL - FINDING_A_TABLE - walk_on):
            return table
        first, last = max(MEAL_STARTS[meal][0], self.free_from), min(last, self.free_until - QUICK_MEAL)
        if not self.whole or first > last:
            return None
        at = min(max(usual, first), last)
        minutes = min(table.minutes, self.free_until - at)
        return table.but(
            spot=self.start_spot if at < self.start else self.end_spot, at=at, at_home=True, minutes=minutes
        )

    def _starts(self, visit: Visit) -> tuple[Spell, ...]:
        if visit.at is not None and (visit.booking or visit.at_home):
            return ((visit.at, visit.at),)
        place, bed = visit.place, self.town.bed.point
        if place and place.point and bed and not visit.day_trip and place.point.km_to(bed) > FAR_KM:
            return ()
        out = self.town.travel(self.start_spot, visit.spot) if visit.spot else 0
        back = self.town.travel(visit.spot, self.end_spot) if visit.spot else 0
        shortest = min(visit.minutes, QUICK_MEAL) if visit.spot is None and visit.meal else visit.minutes
        starts = overlap(self.opening(visit), [(self.earliest + out, self.latest - shortest - back)])
        if visit.meal:
            starts = overlap(starts, [MEAL_STARTS[visit.meal]])
        if visit.at is not None:
            return overlap(starts, [(visit.at, visit.at)])
        if self.breaks(visit):
            starts = overlap(starts, [(8 * HOUR, MEAL_STARTS["lunch"][1] - HOUR)])
        return overlap([(rounded_up(first), _rounded_down(last)) for first, last in starts], [(0, DAY)])

    def _ideal(self, visit: Visit) -> tuple[Spell, float]:
        if visit.meal:
            usual = rounded_up(self.town.meal_time(visit.meal))
            return (usual - (20 if visit.meal == "lunch" else 10), usual + 45), MEAL_MISS
        sunset = _rounded_down(self.light[1]) if self.light and self.light[1] < DAY else None
        best_time = "any" if visit.best_time == "sunset" and sunset is None else visit.best_time
        watching = (sunset or 0) - visit.minutes
        ideal = {
            "any": (0, 18 * HOUR),
            "morning": (0, 10 * HOUR),
            "afternoon": (13 * HOUR, 17 * HOUR + 30),
            "sunset": (watching, watching + min(visit.minutes, 35)),
            "evening": (min(max(sunset or 0, 17 * HOUR + 30), 19 * HOUR), 22 * HOUR),
        }[best_time]
        market = best_time == "morning" and visit.family == "market"
        return ideal, min(visit.worth, MISS_WORTH_CAP) * MISS_SHARES["market" if market else best_time]


def meal_at(minute: int) -> Meal | None:
    return next((meal for meal, (first, last) in MEAL_STARTS.items() if first <= minute <= last), None)


def own_hours(request: Request) -> Spell:
    """The earliest start and latest end that the traveller allows. An end in the small hours means midnight."""
    earliest = minute_of(request.earliest_start) if request.earliest_start else EARLIEST
    latest = minute_of(request.latest_end) if request.latest_end else LATEST
    return max(earliest, EARLIEST), latest if latest > EARLIEST else LATEST


def _rounded_down(minute: int) -> int:
    return minute - minute % STEP_MINUTES
