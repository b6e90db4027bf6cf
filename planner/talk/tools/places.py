"""Questions about the days and about places."""

from collections.abc import Iterator
from itertools import groupby

from planner.guides.naming import described, words_of
from planner.schedule.days.hours import hours_of, open_spells
from planner.schedule.legs import leg_between
from planner.talk.calendar import day_name, days_called, part_called
from planner.talk.memory import Pending
from planner.talk.tools.finding import day_called, place_called, planned, stay_near, stays_called, visits
from planner.talk.tools.stops import AddStop
from planner.talk.tools.tool import Tool, bulleted, numbered
from planner.talk.turn import Answer, Turn
from planner.trip.errors import Refusal
from planner.trip.guide import Transit
from planner.trip.place import Place
from planner.trip.plan import Day, Stop
from planner.trip.source import ESTIMATE, Link
from planner.trip.text import clock, counted, duration, joined, listed

MOST_SHOWN = 6
HOTEL = "hotel"


def _way(turn: Turn, start: Place, end: Place) -> str:
    if not (start.point and end.point):
        raise Refusal(f"The position of {(end if start.point else start).name} is not known.")
    transport = turn.trip.parts.transport
    transit = transport.stays[stay_near(turn.trip, start)].transit if transport else Transit()
    leg = leg_between(start.point, end.point, transit, turn.request)
    means = "on foot" if leg.mode == "walk" else f"by {leg.mode}"
    return f"{turn.measures.distance.words(leg.km, 1)}, {duration(max(leg.minutes, 1))} {means}"


def _in_the_plan(turn: Turn, place: Place) -> str:
    if stop := planned(turn.trip).get(place.id):
        return f"In the plan on {day_name(stop.start.date())}, {stop.start:%H:%M} to {stop.end:%H:%M}."
    why_not = next((idea.why_not for idea in turn.trip.ideas if idea.place.id == place.id), "")
    return f"Not in the plan. {why_not}".strip()


def _of_sort(sort: str, places: list[Place]) -> list[Place]:
    """Sights, unless the words ask for something else."""
    places = [place for place in places if place.role != "stay"]
    special = {
        "food": lambda place: place.role == "eat",
        "indoor": lambda place: place.role == "sight" and place.setting == "indoor",
        "free": lambda place: place.role == "sight" and place.price and not place.price.amount,
        "children": lambda place: place.for_children == "great",
        "day trip": lambda place: place.role == "sight" and place.day_trip,
        "evening": lambda place: place.role == "sight" and place.best_time in ("evening", "sunset"),
        "": lambda place: place.role == "sight",
    }
    return list(filter(special[sort], places)) if sort in special else described(sort, places)


class ShowDay(Tool):
    """What is planned on a day or a part of it (`when`), or an outline of every day when `day` is empty."""

    agent = "itinerary"
    day: str = ""
    when: str = ""

    async def run(self, turn: Turn) -> Answer:
        if not self.day:
            nights = listed(f"{counted(stay.nights, 'night')} in {stay.town.name}" for stay in turn.trip.stays)
            return Answer(bulleted(f"{nights}:", (self._outline(turn, day) for day in turn.trip.days)))
        day, part = day_called(turn, self.day), part_called(self.when)
        stops = [stop for stop in day.stops if part in (None, stop.part_of_day)]
        lines = [f"{stop.start:%H:%M} {stop.name}" + (f" ({stop.meal})" if stop.meal else "") for stop in stops]
        walked = turn.measures.distance.words(day.walked_km, 1)
        heading = joined(day_name(day.date), day.title, f"{walked} on foot between stops")
        return Answer(bulleted(heading, lines or ["Nothing is planned then."]))

    @staticmethod
    def _outline(turn: Turn, day: Day) -> str:
        sights = [stop.name for stop in visits(day) if stop.kind != "meal"]
        if not sights:
            return f"{day_name(day.date)}: no sights planned"
        walked = turn.measures.distance.words(day.walked_km)
        return f"{day_name(day.date)} ({counted(len(sights), 'sight')}, {walked} on foot): {listed(sights)}"


class OpeningHours(Tool):
    """When a place is open, on one day or on each day of the trip."""

    agent = "guide"
    place: str = ""
    day: str = ""

    async def run(self, turn: Turn) -> Answer:
        place = place_called(turn, self.place)
        hours, is_assumed = hours_of(place)
        links = [Link(title=place.name, url=place.url)] if place.url else []
        if is_assumed:
            return Answer(f"I have no opening hours for {place.name}. {_in_the_plan(turn, place)}", links=links)
        town = turn.trip.stays[stay_near(turn.trip, place)].town
        holidays = {day.date for day in turn.trip.days if day.holiday}
        dates = days_called(self.day, turn.request, turn.today) or turn.request.dates[:7]
        spells = {day: open_spells(hours, day, place.point, town, day in holidays) for day in dates}
        lines = []
        for (same, _), group in groupby(dates, lambda day: (spells[day], self.day and day)):
            first, *rest = group
            times = listed(f"{clock(opens)} to {clock(closes)}" for opens, closes in same)
            days = day_name(first) + (f" to {day_name(rest[-1])}" if rest else "")
            lines.append(f"{days}: {f'open {times}' if same else 'closed'}")
        text = bulleted(f"{place.name}, by its usual hours:", lines)
        return Answer(f"{text}\n{_in_the_plan(turn, place)}", [place.source], links)


class AboutPlace(Tool):
    """What a place is, when it is planned, its price, how long it takes, and whether to book or it is step-free."""

    agent = "guide"
    place: str = ""

    async def run(self, turn: Turn) -> Answer:
        for stop in planned(turn.trip).values():
            outing = words_of(stop.place.day_trip) if stop.place else ()
            if outing and outing == words_of(self.place) != words_of(stop.name):
                return await ShowDay(day=str(stop.start.date())).run(turn)
        place = place_called(turn, self.place)
        text = bulleted(f"{place.name}. {_in_the_plan(turn, place)}", filter(None, self._facts(turn, place)))
        return Answer(text, [place.source], [Link(title=place.name, url=place.url)] if place.url else [], quotes=True)

    @staticmethod
    def _facts(turn: Turn, place: Place) -> Iterator[str]:
        kind = "" if place.kind == "other" else place.kind.replace("-", " ")
        yield joined(place.description, kind, place.area, place.address)
        yield place.order and f"Order: {place.order}"
        unit = "a night" if place.role == "stay" else "an adult"
        yield f"Price for {unit}: {turn.trip.priced(place.price) or place.shared_ticket or 'not known'}"
        yield f"Price for a child: {turn.trip.priced(place.child_price)}" if place.child_price else ""
        stop = planned(turn.trip).get(place.id)
        if stop and stop.price and stop.price.amount and turn.request.people > 1:
            yield f"For the {turn.request.people} of you: {turn.trip.priced(stop.price)}"
        if place.role != "stay":
            yield f"Allow {duration(place.minutes)}. {'Book ahead.' if place.book_ahead else 'No need to book.'}"
        yield {True: "Step-free.", False: "Not step-free.", None: ""}[place.step_free]
        yield {"great": "Great for children.", "no": "Not for children.", "fine": ""}[place.for_children]
        yield _between(turn, stop) if stop else ""
        yield f"Your note: {stop.note}" if stop and stop.note else ""


def _between(turn: Turn, stop: Stop) -> str:
    day = next(visits(day) for day in turn.trip.days if stop in day.stops)
    at = day.index(stop)
    around = [f"after {each.name}" for each in day[:at][-1:]] + [f"before {each.name}" for each in day[at + 1 :][:1]]
    return f"It has {duration(stop.minutes)} in the plan, {listed(around)}." if around else ""


class Nearby(Tool):
    """What is near a place, or near the hotel when `place` is "hotel". `sort` may be "food" or a kind of sight."""

    agent = "guide"
    place: str = HOTEL
    town: str = ""
    sort: str = ""

    async def run(self, turn: Turn) -> Answer:
        beds = [turn.trip.beds[stay].place for stay in stays_called(turn, self.town)]
        centres = beds if self.place == HOTEL else [place_called(turn, self.place)]
        texts, shown = [], []
        for centre in centres:
            stay = stay_near(turn.trip, centre)
            point = centre.point or turn.trip.stays[stay].town
            others = [each for each in _of_sort(self.sort, turn.places[stay]) if each.point and each.id != centre.id]
            nearest = sorted(others, key=lambda each: point.km_to(each.point or point))[
                : MOST_SHOWN // len(centres) + 1
            ]
            lines = [f"{each.name}: {_way(turn, centre, each)}" for each in nearest]
            heading = f"Near {centre.name}, {turn.trip.stays[stay].town.name}:"
            texts.append(bulleted(heading, lines or ["The guide has nothing of the kind."]))
            shown += nearest
        return Answer("\n".join(texts), [*(place.source for place in shown), ESTIMATE])


class Distance(Tool):
    """How far it is to a place from another, or from the hotel when `start` is "hotel"."""

    agent = "guide"
    place: str = ""
    start: str = HOTEL

    async def run(self, turn: Turn) -> Answer:
        start = None if self.start == HOTEL else place_called(turn, self.start, "start")
        end = place_called(turn, self.place)
        start = start or turn.trip.beds[stay_near(turn.trip, end)].place
        briefs = turn.trip.parts.activities.day_trips if turn.trip.parts.activities else ()
        trips = [trip for stay in briefs for trip in stay if trip.name == end.day_trip != start.day_trip]
        for trip in trips[:1]:
            way = f"about {duration(trip.minutes)} by {trip.mode}, {turn.trip.priced(trip.fare)} each way"
            return Answer(f"{end.name} is a day trip to {trip.name}: {way}.", [end.source])
        return Answer(f"From {start.name} to {end.name}: about {_way(turn, start, end)}.", [ESTIMATE])


class Suggest(Tool):
    """Places that are not in the plan. `sort` may be food, indoor, free, children, evening, day trip, or any words."""

    agent = "guide"
    sort: str = ""
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        stays, in_plan, diet = stays_called(turn, self.town), planned(turn.trip), set(turn.request.diet)
        places: list[Place] = []
        for stay in stays:
            found = [p for p in _of_sort(self.sort, turn.places[stay]) if p.role != "eat" or diet <= set(p.diets)]
            places += sorted(found, key=lambda place: place.id in in_plan)[: max(MOST_SHOWN // len(stays), 1)]
        if not places:
            return Answer(f"The guides to this trip have nothing for “{self.sort or 'sights'}”.")
        lines = (
            joined(
                f"{place.name} ({place.day_trip or turn.trip.stays[stay_near(turn.trip, place)].town.name})",
                place.description,
                turn.trip.priced(place.price),
                "in the plan" if place.id in in_plan else "",
            )
            for place in places
        )
        pending = Pending(calls=(AddStop().call,), blank="place", choices=tuple(place.name for place in places))
        text = f"{numbered('From the guide:', lines)}\nName one, and I will add it."
        return Answer(text, [place.source for place in places], pending=pending, quotes=True)
