"""The guide's general questions, answered from what the specialists found."""

from calendar import month_name
from collections.abc import Iterator
from datetime import UTC, datetime, time
from typing import Literal

from planner.agents.cards import web_search
from planner.atlas.climate import climate_at
from planner.atlas.entry import entry_rule
from planner.guides.naming import words_of
from planner.reading import languages
from planner.reading.passports import read_passport_field
from planner.schedule.route.clock import minutes_between
from planner.talk.calendar import day_name
from planner.talk.tools.finding import day_called, stays_called, town_called
from planner.talk.tools.tool import Tool, bulleted
from planner.talk.turn import Answer, Turn
from planner.trip.errors import Refusal
from planner.trip.guide import Climate
from planner.trip.location import Location
from planner.trip.parts import Advice, Info
from planner.trip.section import Card
from planner.trip.text import duration, fold, joined, listed

MOST_LINES = 8


def climate_of(turn: Turn, town: Location) -> Climate:
    guide = turn.library.guide_for(town)
    return guide.climate if guide and guide.climate else climate_at(town)


def _info(turn: Turn) -> Info:
    if turn.trip.parts.info is None:
        raise Refusal("The weather and tips could not be found for this trip.")
    return turn.trip.parts.info


def card_in_words(card: Card) -> str:
    details = (f"{label.lower()} {value}" for label, value in card.facts)
    return joined(card.title, card.subtitle, " ".join(card.text.split()), *details)


def _cards(turn: Turn, section: str) -> list[Card]:
    return [card for each in turn.trip.sections if each.name == section for card in each.cards]


class Weather(Tool):
    """The weather on the trip, in one town or on one day, or what is usual in any town in a month."""

    agent = "guide"
    town: str = ""
    day: str = ""
    month: str = ""

    async def run(self, turn: Turn) -> Answer:
        stays, start = turn.trip.stays, turn.request.start
        towns = [town_called(turn, self.town)] if self.town else [stay.town for stay in stays]
        month = languages.months().get(fold(self.month), start.month)
        on_the_trip = [
            day
            for day in _info(turn).weather
            if any(town.name in (stays[day.stay].town.name, stays[day.stay].town.country_name) for town in towns)
        ]
        if month != start.month or not on_the_trip:
            return self._usual(turn, towns, month)
        wanted = day_called(turn, self.day).date if self.day else None
        days = [day for day in _info(turn).weather if day.date == wanted] or on_the_trip
        lines = [
            f"{day_name(day.date)}, {stays[day.stay].town.name}: {turn.measures.warmth.between(day.low, day.high)}, "
            f"{day.rain_chance:.0%} chance of rain"
            for day in days
        ]
        is_forecast = any(day.source.kind in ("live", "saved") for day in days)
        heading = "The weather to expect:" if is_forecast else "What is usual then; it is not a forecast:"
        return Answer("\n".join((bulleted(heading, lines), *_info(turn).cautions)), [day.source for day in days])

    @staticmethod
    def _usual(turn: Turn, towns: list[Location], month: int) -> Answer:
        climates, at = {town.name: climate_of(turn, town) for town in towns}, month - 1
        lines = (
            f"{name}: {turn.measures.warmth.between(usual.low[at], usual.high[at])}, "
            f"with rain on {usual.wet_days[at]:.0f} days"
            for name, usual in climates.items()
        )
        return Answer(bulleted(f"What is usual in {month_name[month]}:", lines), [c.source for c in climates.values()])


class Clocks(Tool):
    """The time difference from home."""

    agent = "guide"

    async def run(self, turn: Turn) -> Answer:
        home, lines = turn.request.origin, []
        for stay in turn.trip.stays:
            noon = datetime.combine(stay.first_day, time(12))
            ahead = minutes_between(noon.replace(tzinfo=stay.town.tz), noon.replace(tzinfo=home.tz if home else UTC))
            gap = f"{duration(abs(ahead))} {'ahead of' if ahead > 0 else 'behind'}" if ahead else "on the same hour as"
            lines.append(f"{stay.town.name} is {gap} {home.name if home else 'UTC'}")
        return Answer(bulleted("On your dates:", dict.fromkeys(lines)))


class Packing(Tool):
    """What to pack and to wear."""

    agent = "guide"

    async def run(self, turn: Turn) -> Answer:
        return Answer(bulleted("To pack:", (joined(item.name, item.why) for item in _info(turn).packing)))


class Visa(Tool):
    """The entry rules, for the traveller's passport or for the one named."""

    agent = "guide"
    passport: str = ""

    async def run(self, turn: Turn) -> Answer:
        passport = read_passport_field(self.passport) if self.passport else turn.request.passport
        rules = [entry_rule(passport, code) for code in dict.fromkeys(stay.town.country for stay in turn.trip.stays)]
        lines = [rule.summary for rule in rules]
        if passport is None:
            lines.append("Tell me which passport you hold, as in “we have Irish passports”.")
        elif passport == turn.request.passport and turn.trip.parts.visa:
            lines += turn.trip.parts.visa.cautions
        return Answer(
            "\n".join(lines), [rule.source for rule in rules], [link for rule in rules for link in rule.links]
        )


class GettingAround(Tool):
    """Getting in from the airport, or around town: fares, passes and taxis."""

    agent = "guide"
    about: Literal["airport", "town"] = "town"
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        towns = [turn.trip.stays[stay].town.name for stay in stays_called(turn, self.town)]
        cards = [
            card
            for card in _cards(turn, "transport")
            if ("airport" in card.group) == (self.about == "airport")
            and (len(turn.trip.stays) == 1 or card.group.startswith(tuple(towns)))
        ]
        if not cards:
            raise Refusal(f"I have nothing on that for {listed(towns)}.")
        lines = (joined(card.group, card_in_words(card)) for card in cards[:MOST_LINES])
        return Answer(bulleted("Getting around:", lines), [card.source for card in cards], quotes=True)


class Events(Tool):
    """Festivals, events and public holidays during the trip."""

    agent = "guide"

    async def run(self, turn: Turn) -> Answer:
        cards = [card for card in _cards(turn, "events") if card.facts or card.subtitle][:MOST_LINES]
        if not (turn.trip.parts.events and turn.trip.parts.events.events):
            links = [link for card in _cards(turn, "events") for link in card.links]
            return Answer("I know of no festival, event or public holiday on your dates.", links=links)
        return Answer(
            bulleted("While you are there:", map(card_in_words, cards)), [c.source for c in cards], quotes=True
        )


class Dishes(Tool):
    """The local dishes to try."""

    agent = "guide"
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        restaurants, stays = turn.trip.parts.restaurants, stays_called(turn, self.town)
        dining = {turn.trip.stays[stay].town.name: restaurants.stays[stay] for stay in stays} if restaurants else {}
        lines = [
            f"{dish.name} ({town}): {dish.description}"
            for town, each in dining.items()
            for dish in each.dishes[: max(MOST_LINES // len(dining), 1)]
        ]
        if not lines:
            raise Refusal("The guides to this trip name no dishes.")
        lines += [
            f"In {town}, lunch is at about {each.meal_times.lunch:%H:%M} and dinner at {each.meal_times.dinner:%H:%M}."
            for town, each in dining.items()
        ]
        return Answer(bulleted("Dishes to try:", lines), [each.source for each in dining.values()], quotes=True)


class Tips(Tool):
    """Local advice on a topic: tipping, etiquette, plugs, money, language, emergency numbers, or any words."""

    agent = "guide"
    topic: str = "tips"
    town: str = ""

    async def run(self, turn: Turn) -> Answer:
        towns = [turn.trip.stays[stay].town for stay in stays_called(turn, self.town)]
        places = {name for town in towns for name in (town.name, town.country_name)}
        advice = [each for each in _info(turn).advice if each.town in places]
        heading, links = "From the guide:", []
        if not (found := list(self._bearing_on(advice))):
            found = [each for each in advice if each.topic == "Tips"]
            heading = "The guides to this trip say nothing on that." + (" Their tips are:" if found else "")
            links = [web_search("Search the web", f"{towns[0].name} {self.topic}")]
        lines = (f"{each.town}, {each.topic.lower()}: {each.text}" for each in found[:MOST_LINES])
        return Answer(bulleted(heading, lines), [each.source for each in found], links, quotes=True)

    def _bearing_on(self, advice: list[Advice]) -> Iterator[Advice]:
        said = set(words_of(self.topic))
        if on_topic := [each for each in advice if fold(each.topic) == fold(self.topic)]:
            return iter(on_topic)
        return (each for each in advice if said & set(words_of(f"{each.topic} {each.text}")))
