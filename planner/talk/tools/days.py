"""Changes to a whole day, made of changes to its stops."""

from datetime import time

from planner.talk.calendar import day_name, part_called, time_called
from planner.talk.tools.finding import day_called, loose_sights, planned, stop_called, visits
from planner.talk.tools.stops import MOST_PLACES_TRIED, first_that_works, making_room
from planner.talk.tools.tool import Tool
from planner.talk.turn import Answer, Turn
from planner.trip.change import Add, AnotherVersion, Change, Move, Remove, ReplanDay, Swap
from planner.trip.errors import Refusal
from planner.trip.place import Place
from planner.trip.plan import Day, Stop


def _ideas_for(turn: Turn, day: Day) -> list[Place]:
    picks = turn.trip.parts.activities.picks if turn.trip.parts.activities else ()
    taken = {*planned(turn.trip), *(idea.place.id for idea in turn.trip.ideas if idea.removed)}
    wanted = (pick.place for pick in picks if pick.stay == day.stay and not pick.unwanted)
    return [place for place in wanted if place.id not in taken and not place.day_trip]


class LightenDay(Tool):
    """Make one day less full, by taking out its least important sight."""

    agent, action = "itinerary", "take a sight out of {day}"
    day: str = ""

    async def run(self, turn: Turn) -> Answer:
        day = day_called(turn, self.day)
        if not (sights := loose_sights(day)):
            raise Refusal(f"{day_name(day.date)} has no sight that I can take out.")
        return Answer(f"{day_name(day.date)} is lighter. {await turn.change(Remove(stop=sights[0].id))}")


class ClearDay(Tool):
    """Take the sights out of a day, or out of its morning, afternoon or evening (`when`), but for any to `keep`."""

    agent, action = "itinerary", "take the sights out of {day} {when}"
    day: str = ""
    when: str = ""
    keep: str = ""  # with semicolons between

    async def run(self, turn: Turn) -> Answer:
        day, part = day_called(turn, self.day), part_called(self.when)
        spared = [stop_called(turn, name.strip(), self.day, "keep") for name in self.keep.split(";") if name]
        sights = [stop for stop in loose_sights(day) if part in (None, stop.part_of_day) and stop not in spared]
        if not sights:
            raise Refusal(f"{day_name(day.date)} has no sight then that is not pinned or booked.")
        # Left loose, the rest of the day would slide into the gap.
        kept = [stop for stop in loose_sights(day) if stop not in sights and stop.start > sights[0].start]
        holds = [Move(stop=stop.id, day=day.date, at=stop.start.time()) for stop in kept]
        report = await turn.change(*holds, *(Remove(stop=stop.id) for stop in sights))
        return Answer(report.replace("Nothing changed. ", ""))  # which is said of each hold


class FillDay(Tool):
    """Add the best sight that is not yet planned to one day."""

    agent, action = "itinerary", "add a sight to {day}"
    day: str = ""

    async def run(self, turn: Turn) -> Answer:
        day = day_called(turn, self.day)
        if not (ideas := sorted(_ideas_for(turn, day)[:MOST_PLACES_TRIED], key=lambda place: place.minutes)):
            raise Refusal(f"The guide has nothing more for {day_name(day.date)}.")
        return Answer(await first_that_works(turn, ([Add(place=place, day=day.date)] for place in ideas)))


class ShelterDay(Tool):
    """For a wet day: swap its outdoor sights for indoor ones."""

    agent, action = "itinerary", "swap the outdoor sights on {day} for indoor ones"
    day: str = ""

    async def run(self, turn: Turn) -> Answer:
        day = day_called(turn, self.day)
        reports = []
        for stop in (stop for stop in loose_sights(day) if stop.place and stop.place.setting == "outdoor"):
            indoors = [place for place in _ideas_for(turn, day) if place.setting == "indoor"][:MOST_PLACES_TRIED]
            swaps: list[list[Change]] = [[Swap(stop=stop.id, place=place)] for place in indoors]
            reports.append(await first_that_works(turn, [*swaps, [Remove(stop=stop.id)]]))
        return Answer(" ".join(reports) or f"{day_name(day.date)} has no outdoor sight that can be changed.")


class LimitDay(Tool):
    """Make one day's sights start no earlier than a time, or end no later than one."""

    agent, action = "itinerary", "change the hours of {day}"
    day: str = ""
    start: str = ""
    end: str = ""

    async def run(self, turn: Turn) -> Answer:
        start, end = time_called(self.start) or time.min, time_called(self.end, is_late=True) or time.max
        day, reports = day_called(turn, self.day), []

        def outside() -> list[Stop]:
            sights = sorted(loose_sights(day_called(turn, self.day)), key=lambda stop: stop.start)
            return [stop for stop in sights if stop.start.time() < start or stop.end.time() > end]

        if (early := outside()) and early[0].start.time() < start:
            move = Move(stop=early[0].id, day=day.date, at=start)
            reports.append(await first_that_works(turn, [*making_room(move, day), [Remove(stop=move.stop)]]))
        for _ in day.stops:
            if left := outside():
                reports.append(await turn.change(Remove(stop=left[-1].id)))
        now = visits(day_called(turn, self.day))
        hours = f"from {now[0].start:%H:%M} to {now[-1].end:%H:%M}, meals included" if now else "with nothing planned"
        return Answer(" ".join((*reports, f"{day_name(day.date)} {'now' if reports else 'already'} runs {hours}.")))


class SwapDays(Tool):
    """Exchange the sights of two days in the same town."""

    agent, action = "itinerary", "exchange {day} and {other}"
    day: str = ""
    other: str = ""

    async def run(self, turn: Turn) -> Answer:
        one, other = day_called(turn, self.day), day_called(turn, self.other, "other")
        if one.stay != other.stay:
            raise Refusal(f"{day_name(one.date)} and {day_name(other.date)} are spent in different towns.")
        going = [(stop, to) for day, to in ((one, other), (other, one)) for stop in reversed(loose_sights(day))]
        adds = [Add(place=stop.place, day=to.date) for stop, to in going if stop.place]
        return Answer(await turn.change(*(Remove(stop=stop.id) for stop, _ in going), *adds))


class Replan(Tool):
    """Plan one day again, or another version of the whole trip when `day` is empty."""

    agent, action = "itinerary", "plan {day} again"
    day: str = ""

    async def run(self, turn: Turn) -> Answer:
        change = ReplanDay(day=day_called(turn, self.day).date) if self.day else AnotherVersion()
        return Answer(await turn.change(change))
