"""The questions that the network senses, and how far it bears out those that the patterns read."""

from collections.abc import Callable

from planner.talk.clause import Clause
from planner.talk.hearing import arranging, keeping, money, questions
from planner.talk.sensing.sense import Sense
from planner.talk.tools.beds import WhereWeSleep
from planner.talk.tools.bookings import WhatToBook
from planner.talk.tools.guide import Clocks, Dishes, Events, GettingAround, Packing, Tips
from planner.talk.tools.journeys import OurJourneys, SearchJourneys
from planner.talk.tools.places import HOTEL, AboutPlace, Distance, Nearby, OpeningHours, ShowDay
from planner.talk.tools.request import Recap
from planner.talk.tools.tool import Tool

Builder = Callable[[Clause], list[Tool]]

_TIPS = {
    "?tipping": "Tipping",
    "?plugs": "Plugs",
    "?emergency": "Emergency numbers",
    "?language": "Language",
    "?cash": "Money",
    "?etiquette": "Etiquette",
    "?safety": questions.SAFETY,
    "?water": questions.WATER,
    "?health": questions.HEALTH,
    "?sim": questions.PHONES,
}


def _tips(topic: str) -> Builder:
    return lambda said: [Tips(topic=topic, town=questions.town_asked_about(said))]


def _distance(said: Clause) -> list[Tool]:
    *others, last = said.all("PLACE")[:2] or [""]
    return [Distance(start=others[0] if others else HOTEL, place=last)] if last else []


TOPICS: dict[str, Builder] = {
    "hours": lambda said: [OpeningHours(place=place, day=said.first("DAY")) for place in said.all("PLACE")],
    "about": lambda said: [AboutPlace(place=place) for place in said.all("PLACE")],
    "near": lambda said: [
        Nearby(place=said.first("PLACE") or HOTEL, town=said.first("TOWN"), sort=questions.sort_in(said))
    ],
    "far": _distance,
    "?weather": lambda said: [questions.weather(said)],
    "?cost": lambda said: [questions.costs(said)],
    "?convert": lambda said: money.read_conversion(said, is_asked=True),
    "?visa": lambda said: [questions.visa(said)],
    "?dishes": lambda said: [Dishes(town=said.first("TOWN"))],
    "?packing": lambda _: [Packing()],
    "?airport": lambda said: [questions.airport(said)],
    "?transport": lambda said: [GettingAround(town=said.first("TOWN"))],
    "?events": lambda _: [Events()],
    "?time-zone": lambda _: [Clocks()],
    "?day": lambda said: [questions.day_plan(said)],
    "?outline": lambda _: [ShowDay()],
    "?our-hotel": lambda said: [WhereWeSleep(town=said.first("TOWN"))],
    "?hotels": lambda said: [arranging.other_beds(said)],
    "?our-journeys": lambda said: [OurJourneys(journey=said.text)],
    "?journeys": lambda said: [SearchJourneys(journey=said.text, level=arranging.way_level(said))],
    "?ideas": lambda said: [questions.ideas(said)],
    "?to-book": lambda _: [WhatToBook()],
    "?recap": lambda _: [Recap()],
    "?chart": keeping.chart_of,
    **{label: _tips(topic) for label, topic in _TIPS.items()},
}

_LABELS_OF = {
    "opening_hours": ("hours", "about"),
    "about_place": ("about", "hours"),
    "nearby": ("near",),
    "distance": ("far",),
    "weather": ("?weather",),
    "costs": ("?cost",),
    "convert": ("?convert",),
    "visa": ("?visa",),
    "dishes": ("?dishes",),
    "packing": ("?packing",),
    "getting_around": ("?airport", "?transport"),
    "events": ("?events",),
    "clocks": ("?time-zone",),
    "show_day": ("?day", "?outline"),
    "where_we_sleep": ("?our-hotel",),
    "search_hotels": ("?hotels", "?ideas"),
    "our_journeys": ("?our-journeys",),
    "search_journeys": ("?journeys",),
    "suggest": ("?ideas",),
    "what_to_book": ("?to-book",),
    "recap": ("?recap",),
}


def is_judged(tool: Tool) -> bool:
    return tool.name() in _LABELS_OF


def chance_of_asking(tool: Tool, sense: Sense) -> float:
    return sense.chance(*_LABELS_OF[tool.name()])


def likeliest_question(sense: Sense) -> tuple[list[Tool], float]:
    label = max(TOPICS, key=sense.chance)
    return TOPICS[label](sense.scope(sense.piece_for(label)).clause), sense.chance(label)
