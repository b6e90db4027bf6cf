"""Changes to single stops: the same values that dragging makes."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, time, timedelta
from itertools import chain
from typing import Literal

from pydantic import ValidationError

from planner.guides.naming import described, words_of
from planner.reading.asking import quoted
from planner.talk.calendar import day_name, part_called, time_called
from planner.talk.tools.finding import (
    day_called,
    known_places,
    loose_sights,
    place_called,
    places_called,
    planned,
    stay_near,
    stop_called,
    visits,
)
from planner.talk.tools.tool import Ask, Tool, offer
from planner.talk.turn import Answer, Turn
from planner.trip.change import Add, Change, Move, Pin, Remove, SetLength, SetNote, Swap
from planner.trip.errors import Refusal
from planner.trip.place import Place
from planner.trip.plan import Day, PartOfDay, Stop
from planner.trip.source import TRAVELLER
from planner.trip.text import slug
from planner.trip.units import HOUR

HOURS_TRIED: dict[PartOfDay, tuple[float, ...]] = {
    "morning": (9, 10, 11, 8),
    "afternoon": (14, 15, 16, 13, 17),
    "evening": (18, 19, 21, 20, 19.5, 20.5, 17),
}
HOURS_AFTER_DINNER = (21.0, 22.0)
MOST_PLACES_TRIED = 5
DAYS_FROM_ITS_OWN = {"": 0, "the day before": -1, "the day after": 1}


async def first_that_works(turn: Turn, attempts: Iterable[Sequence[Change]]) -> str:
    """A refusal leaves the trip as it was. When all are refused, the first one says why."""
    refusals = []
    for changes in attempts:
        try:
            return await turn.change(*changes)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def making_room(change: Move | SetLength, day: Day) -> list[list[Change]]:
    """The change alone, and failing that, at the expense of one other sight."""
    others = [stop for stop in loose_sights(day) if stop.id != change.stop]
    at_a_cost: list[list[Change]] = [[Remove(stop=stop.id), change] for stop in others]
    return [[change], *at_a_cost]


def _at_times(change: Move | Add, when: str) -> list[list[Change]]:
    if at := time_called(when):
        return [[change.but(at=at)]]
    part = part_called(when)
    hours = HOURS_AFTER_DINNER if "after dinner" in when.lower() else HOURS_TRIED[part] if part else ()
    return [[change.but(at=time(*divmod(int(hour * HOUR), HOUR)))] for hour in hours] or [[change]]


def _in_place_of_others(timed: list[list[Change]], minutes: int, day: Day, own: str = "") -> list[list[Change]]:
    """The same changes, each without the loose sights that are in its way; those that cost the fewest first."""
    attempts: list[list[Change]] = []
    for [change] in timed:
        if isinstance(change, Move | Add) and change.at:
            start = datetime.combine(day.date, change.at)
            end = start + timedelta(minutes=minutes)
            others = [
                each
                for each in loose_sights(day)
                if each.id != own and each.start.replace(tzinfo=None) < end and start < each.end.replace(tzinfo=None)
            ]
            attempts += [[*(Remove(stop=each.id) for each in others), change]] if others else []
    return sorted(attempts, key=len)


def _beside(turn: Turn, before: str, after: str, on: str, own: str = "") -> tuple[Day, str | None]:
    """The day of the stop that is named, and the id of the one to go before, if any."""
    other = stop_called(turn, before or after, on, "before" if before else "after")
    day = day_called(turn, other.start.date().isoformat())
    later = (each.id for each in visits(day) if each.start > other.start and each.id != own)
    return day, other.id if before else next(later, None)


def _check_town(turn: Turn, place: Place | None, day: Day) -> None:
    if place and place.point and day.stay is not None:
        its, days = (turn.trip.stays[stay].town for stay in (stay_near(turn.trip, place), day.stay))
        if its != days:
            raise Refusal(f"{place.name} is in {its.name}, and {day_name(day.date)} is spent in {days.name}.")


def _of_the_sort(turn: Turn, words: str, day: Day | None) -> list[Place]:
    """For "a park" or a day trip, the best that are not yet in the plan."""
    towns = [turn.places[day.stay]] if day and day.stay is not None else turn.places
    in_plan = planned(turn.trip)
    free = [place for town in towns for place in town if place.id not in in_plan and place.role != "stay"]
    article, _, sort = words.lower().partition(" ")
    if sort == "sight for children":
        return [place for place in free if place.for_children == "great" and not place.day_trip]
    if article in ("a", "an", "another", "some"):
        in_town = [place for place in free if not place.day_trip]
        return [place for each in sort.split(" or ") for place in described(each, in_town)]
    return [place for place in free if place.role == "sight" and _is_on_outing(place, words)]


def _is_on_outing(place: Place | None, words: str) -> bool:
    return bool(place and place.day_trip and words_of(place.day_trip) == words_of(words))


def _outing(turn: Turn, words: str) -> list[Stop]:
    """The planned sights of the day trip that the words name."""
    return [stop for stop in planned(turn.trip).values() if stop.kind == "sight" and _is_on_outing(stop.place, words)]


class RemoveStop(Tool):
    """Take a stop out of the plan. `on` is the day that it is on, if the traveller said."""

    agent, action = "itinerary", "remove {place}"
    place: str = ""
    on: str = ""

    async def run(self, turn: Turn) -> Answer:
        stops = _outing(turn, self.place) or [stop_called(turn, self.place, self.on)]
        return Answer(await turn.change(*(Remove(stop=stop.id) for stop in stops)))


class MoveStop(Tool):
    """Move a stop to a day, a time or part of the day (`when`; "+60" is an hour later), or before or after another."""

    agent, action = "itinerary", "move {place} {day} {when}"
    place: str = ""
    day: str = ""
    when: str = ""
    before: str = ""
    after: str = ""
    on: str = ""

    def proposal(self, turn: Turn) -> str:
        where = f"before {self.before}" if self.before else f"after {self.after}" if self.after else ""
        where = where or (f"to {self.day} {self.when}".strip() if self.day or self.when else "")
        return " ".join(f"move {self.place} {where}".split())

    async def run(self, turn: Turn) -> Answer:
        if self.day not in DAYS_FROM_ITS_OWN and len(outing := _outing(turn, self.place)) > 1:
            day = day_called(turn, self.day)
            _check_town(turn, outing[0].place, day)
            return Answer(await turn.change(*(Move(stop=stop.id, day=day.date) for stop in outing)))
        is_a_meal = self.place.lower() in ("lunch", "dinner")
        stop = stop_called(turn, self.place, self.on or (self.day if is_a_meal else ""))
        if self.before or self.after:
            day, before = _beside(turn, self.before, self.after, self.day, stop.id)
            move = Move(stop=stop.id, day=day.date, before=before, last=before is None)
        elif self.day or self.when:
            shift = DAYS_FROM_ITS_OWN.get(self.day)
            day = day_called(turn, self.day if shift is None else str(stop.start.date() + timedelta(days=shift)))
            if day.date == stop.start.date() and not self.when:
                return Answer(f"{stop.name} is already on {day_name(day.date)}, at {stop.start:%H:%M}.")
            move = Move(stop=stop.id, day=day.date)
            if re.fullmatch(r"[+-]\d{1,3}", self.when):
                at = (stop.start + timedelta(minutes=int(self.when))).time()
                return Answer(await turn.change(move.but(at=at)))
        else:
            raise Ask("day", f"To which day shall I move {stop.name}")
        _check_town(turn, stop.place, day)
        timed = _at_times(move, self.when)
        return Answer(await first_that_works(turn, [*timed, *_in_place_of_others(timed, stop.minutes, day, stop.id)]))


class AddStop(Tool):
    """Add a place from the guide by name, or one of a sort such as "a park"; on a day, at a time or beside a stop."""

    agent, action = "itinerary", "add {place}"
    place: str = ""
    day: str = ""
    when: str = ""
    before: str = ""
    after: str = ""

    def proposal(self, turn: Turn) -> str:
        if self.before or self.after:
            return f"plan {self.place} {'before' if self.before else 'after'} {self.before or self.after}"
        when = f"{self.day} {self.when}".strip()
        return f"plan {self.place} for {when}" if when else super().proposal(turn)

    async def run(self, turn: Turn) -> Answer:
        if self.day and _outing(turn, self.place):
            return await MoveStop(place=self.place, day=self.day, when=self.when).run(turn)
        day = day_called(turn, self.day) if self.day else None
        wanted = _of_the_sort(turn, self.place, day)
        if not wanted and self.place and not places_called(self.place, known_places(turn)):
            own = AddOwnPlace(place=self.place, day=self.day, when=self.when)
            return offer(turn, [own], f"The guides to this trip have nothing for {quoted(self.place)}.")
        says_where = bool(self.day or self.when or self.before or self.after)
        wanted = wanted or [place_called(turn, self.place, is_new=not says_where)]
        if wanted[0].id in planned(turn.trip) and says_where:
            return await MoveStop(**dict(self) | {"place": wanted[0].name}).run(turn)
        if stop := planned(turn.trip).get(wanted[0].id):
            return Answer(f"{stop.name} is already in the plan, on {day_name(stop.start.date())}.")
        return Answer(await first_that_works(turn, self._attempts(turn, wanted[:MOST_PLACES_TRIED], day)))

    def _attempts(self, turn: Turn, places: Sequence[Place], day: Day | None) -> list[list[Change]]:
        if self.before or self.after:
            day, before = _beside(turn, self.before, self.after, self.day)
            _check_town(turn, places[0], day)
            turn.memory = turn.memory.but(place=places[0].name)
            return [[Add(place=place, day=day.date, before=before, last=before is None)] for place in places]
        if day is None:
            return [each for place in places for each in _at_times(Add(place=place), self.when)]
        _check_town(turn, places[0], day)
        timed = [_at_times(Add(place=place, day=day.date), self.when) for place in places]
        return [*chain(*timed), *_in_place_of_others(timed[0], places[0].minutes, day)]


class KeepStop(Tool):
    """Leave a stop in the plan, or put it back if it was taken out."""

    agent, action = "itinerary", "keep {place} in the plan"
    place: str = ""

    async def run(self, turn: Turn) -> Answer:
        place = place_called(turn, self.place)
        is_planned = place.id in planned(turn.trip)
        return Answer(f"{place.name} stays in the plan." if is_planned else await turn.change(Add(place=place)))


class AddOwnPlace(Tool):
    """Add something of the traveller's own that no guide has."""

    agent, action = "itinerary", "add “{place}” as a stop of your own, with no hours or position"
    place: str
    day: str = ""
    when: str = ""

    async def run(self, turn: Turn) -> Answer:
        place = Place(id=f"own/{slug(self.place)}", role="sight", kind="other", name=self.place, source=TRAVELLER)
        add = Add(place=place, day=day_called(turn, self.day).date)
        return Answer(await first_that_works(turn, _at_times(add, self.when)))


class SwapStop(Tool):
    """Replace a stop with another place, or with something similar nearby when `other` is empty."""

    agent, action = "itinerary", "replace {place}"
    place: str = ""
    other: str = ""
    on: str = ""

    def proposal(self, turn: Turn) -> str:
        return super().proposal(turn) + (f" with {self.other}" if self.other else "")

    async def run(self, turn: Turn) -> Answer:
        if self.other and any(idea.removed and idea.place.name == self.place for idea in turn.trip.ideas):
            return await AddStop(place=self.other).run(turn)  # "in its place", of a stop that has just gone
        stop = stop_called(turn, self.place, self.on)
        day = day_called(turn, stop.start.date().isoformat())
        other = next(iter(_of_the_sort(turn, self.other, day)), None)
        other = other or (place_called(turn, self.other, "other", is_new=True) if self.other else None)
        if other and other.point and stay_near(turn.trip, other) != day.stay and other.id not in planned(turn.trip):
            return Answer(await turn.change(Remove(stop=stop.id), Add(place=other)))  # each in its own town
        _check_town(turn, other, day)
        if other and (twin := planned(turn.trip).get(other.id)):
            if twin.start.date() == day.date:
                first, second = sorted((stop, twin), key=lambda each: each.start)
                return Answer(await turn.change(Move(stop=second.id, day=day.date, before=first.id)))
            moves = Move(stop=stop.id, day=twin.start.date()), Move(stop=twin.id, day=day.date)
            return Answer(await first_that_works(turn, (moves, moves[::-1])))
        attempts: list[list[Change]] = [[Swap(stop=stop.id, place=other)]]
        if other:
            attempts.append([Remove(stop=stop.id), Add(place=other)])
        return Answer(await first_that_works(turn, attempts))


class PinStop(Tool):
    """Pin a stop so that it keeps its day and time, or unpin it."""

    agent, action = "itinerary", "{how} {place}"
    place: str = ""
    how: Literal["pin", "unpin"] = "pin"

    async def run(self, turn: Turn) -> Answer:
        return Answer(await turn.change(Pin(stop=stop_called(turn, self.place).id, pinned=self.how == "pin")))


class SetStopLength(Tool):
    """Set how many minutes a stop lasts. "+30" and "-30" are that much longer and shorter, and "50%" is half."""

    agent, action = "itinerary", "change the time at {place} ({minutes} min)"
    place: str = ""
    minutes: str = ""

    def proposal(self, turn: Turn) -> str:
        return super().proposal(turn).replace(" ( min)", "").replace("% min", "%")

    async def run(self, turn: Turn) -> Answer:
        stop = stop_called(turn, self.place)
        parts = [each for day in turn.trip.days for each in day.stops if each.part_of == stop.id and not each.meal]
        now = sum(each.minutes for each in (stop, *parts))
        try:
            change = SetLength(stop=stop.id, minutes=self._from(now))
        except ValidationError:
            raise Refusal("A stop can last from 10 minutes to 16 hours.") from None
        except ValueError:
            raise Ask("minutes", f"How long would you like at {stop.name}") from None
        day = day_called(turn, stop.start.date().isoformat())
        return Answer(await first_that_works(turn, making_room(change, day)))

    def _from(self, now: int) -> int:
        if self.minutes.endswith("%"):
            return now * int(self.minutes[:-1]) // 100
        return int(self.minutes) + (now if self.minutes[0] in "+-" else 0)


class NoteStop(Tool):
    """Keep the traveller's note on a stop. An empty note removes it."""

    agent, action = "itinerary", "note “{note}” on {place}"
    place: str = ""
    note: str = ""

    async def run(self, turn: Turn) -> Answer:
        stop = stop_called(turn, self.place)
        note = f"{stop.note}\n{self.note}".strip() if self.note else ""
        return Answer(await turn.change(SetNote(stop=stop.id, note=note)))
