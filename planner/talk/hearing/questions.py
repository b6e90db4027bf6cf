"""Questions. Every tool here only reads."""

import re

from planner.reading.currencies import currencies_called
from planner.reading.passports import read_passport
from planner.reading.tastes import is_about_a_theme
from planner.reading.words import Words
from planner.talk.clause import Clause
from planner.talk.revising.period import month_in
from planner.talk.tools.bookings import WhatToBook
from planner.talk.tools.guide import Dishes, Events, GettingAround, Packing, Tips, Visa, Weather
from planner.talk.tools.manners import Help
from planner.talk.tools.money import Convert, Costs, category_called
from planner.talk.tools.places import HOTEL, AboutPlace, Distance, Nearby, OpeningHours, ShowDay, Suggest
from planner.talk.tools.request import Recap
from planner.talk.tools.research import SearchWeb
from planner.talk.tools.tool import Tool

_WEATHER = r"weather|showers?|sun(?:screen|shine| cream)|wind\w*|storms?|sweater|jumper|forecast|rain\w*|temperatures?|(?:hot|cold|warm|sunny|chilly|wet|humid)(?! drinks?| chocolate)|snow\w*|umbrella|degrees|climate|jacket|coat"
_COST = r"how much(?! time| walking| do we walk)|comes? to|add up to|bill|costs?|costing|prices?|expensive|pricey|priciest|cheapest|dearest|budget|spend(?:ing)?|spent|total|afford|money|breakdown|damage|pay(?:ing)? for"
_NEAR = r"near(?:by|est)?|close(?:st)? (?:to|by)|closest|around (?:the|our|PLACE|there)|next to|walking distance"
_HOURS = r"open(?:s|ing)?|clos(?:es|ed|ing)|close(?! to| by)|shut|(?<!many )hours|last entry|(?:till|until) when|how (?:late|early)"
_SORTS = {
    "food": r"eat|restaurants?|food|lunch|dinner|dine|trattorias?|places to eat",
    "children": r"kids?|child\w*|family",
    "indoor": r"indoors?|rains?|rainy|raining",
    "free": r"(?<!gluten-)(?<!step-)free(?! time)",
    "day trip": r"day[ -]trips?|excursions?",
    "evening": r"at night|tonight",
    "cafe": r"coffee|cafes?",
}
_TOPICS = {
    "Tipping": r"tip|tipping|gratuity|service charge",
    "Plugs": r"plugs?|adapt[eo]rs?|sockets?|voltage",
    "Emergency numbers": r"emergenc\w+|police|ambulance",
    "Language": r"languages?|speak|spoken",
    "Money": r"currency|cash|atms?|(?:credit )?cards?|what money",
    "Etiquette": r"etiquette|customs|manners|dress code|rude|polite",
    "Roads": r"side of the road",
    "safe pickpockets scams theft": r"safe|safety|dangerous|pickpockets?|scams?|crime",
    "water bottle drinking": r"water",
    "Tips": r"tips|advice|should (?:we|i) know",
}


def read_search(clause: Clause) -> list[Tool]:
    asked = clause.is_just(
        r"(?:(?:search|check) (?:the web|the internet|online)(?: for)?|google|look up|research) (.+)"
    )
    return [SearchWeb(query=clause.typed(asked, 1))] if asked else []


def read_conversion(clause: Clause) -> list[Tool]:
    named = [word for word in re.findall(r"[^\W\d]+|[$€£¥]", clause.text) if len(word) != 2 and currencies_called(word)]
    to = clause.has(r"(?:in|to|into|many) ((?:\w+ )?\w+)")
    wanted = next(
        (
            name
            for found in re.finditer(r"(?i)\b(?:in|to|into|many) ((\w+)(?: \w+)?|[$€£¥])", clause.text)
            for name in found.groups()
            if name and currencies_called(name)
        ),
        "",
    )
    if (
        clause.amounts
        and (wanted or clause.has(r"convert|local (?:money|currency)|worth"))
        and not clause.has("budget")
    ):
        return [Convert(amount=clause.sum, to=wanted)]
    if clause.has(r"exchange rates?|conversion rate") or (to and wanted and len(named) > 1):
        others = [name for name in named if name != wanted]
        return [Convert(amount=f"1 {others[0]}" if others else "", to=wanted or "".join(others[1:2]))]
    return []


def read_place_question(clause: Clause) -> list[Tool]:
    places = clause.all("PLACE")
    place = places[0] if places else ""
    if (
        clause.has(_NEAR)
        and (place or clause.has(r"hotel|stay\w*|sleep\w*|us|nearby"))
        and not clause.has(r"^is\b.*PLACE.*(?:PLACE|hotel)|how close|^(?:\w+ )*hotels (?:near|close)")
    ):
        return [Nearby(place=place or HOTEL, town=clause.first("TOWN"), sort=_sort(clause))]
    if not place or clause.has(rf"{_WEATHER}|wear|dress|hotels"):
        return []
    if clause.has(
        rf"how (?:far|close)|distance|(?:get|getting|walk) (?:to|from|there)|{_NEAR}|PLACE to (?:the )?PLACE"
    ):
        start = clause.first("PLACE", after="from") if len(places) > 1 else ""
        end = next(each for each in reversed(places) if each != start or len(set(places)) == 1)
        return [Distance(place=end, start=start or (place if len(places) > 1 else HOTEL))]
    if clause.has(_HOURS) or (clause.has("DAY") and clause.opens("can|could")):
        return [OpeningHours(place=each, day=clause.first("DAY")) for each in places]
    return [AboutPlace(place=each) for each in places]


def read_general_question(clause: Clause) -> list[Tool]:
    """Those that would otherwise be taken for one about hotels or journeys."""
    town, day = clause.first("TOWN"), clause.first("DAY")
    if clause.has(r"visas?|entry (?:rules?|requirements?)|etias|esta|passports?"):
        return [Visa(passport=read_passport(Words(clause.text)) or "")]
    if (
        clause.has(r"airport")
        and clause.has(r"from (?:the )?airport|airport (?:to|transfer)|to the airport|into")
        and not clause.has("when|what time|which airport")
    ):
        return [GettingAround(about="airport", town=town)]
    if clause.has(
        r"get(?:ting)? (?:around|about)|metro|subway|trams?|taxis?|uber|public transport\w*|(?:travel|transit|transport|city|bus|day) (?:pass|card|ticket)\w*"
    ) and not clause.has(r"spend\w*|total"):
        return [GettingAround(town=town)]
    if clause.has(
        r"(?:to|still|should (?:we|i)|must (?:we|i)) (?:pre-?)?(?:book|reserve)|booked|bookings?|booking|to-?do|before (?:we|i) (?:go|leave)|references?|in advance"
    ) and not clause.has("hotel to|flight to"):
        return [WhatToBook()]
    if clause.has(_COST) and not clause.has(
        r"cheaper|tip|tipping|what money|cheapest (?!day)|(?:flights?|trains?) (?:to|home|from)|(?:a|per) night|budget (?:hotel|option)\w*|spend (?:the|our)"
    ):
        by_day = clause.has(r"(?:which|what|each|per|by|a|every|expensive|cheapest|priciest|dearest) day|daily")
        return [Costs(about=category_called(clause.text) or ("by day" if by_day else ""), day=day)]
    return []


def read_other_question(clause: Clause) -> list[Tool]:
    town, day = clause.first("TOWN"), clause.first("DAY")
    is_suggestion = clause.has(
        r"suggest\w*|recommend\w*|ideas?|what else|anything|things to|(?:can|could|should) (?:we|i) (?:do|see|visit|go|eat)|to (?:do|see|eat)|where (?:\w+ ){0,3}(?:eat|go|get|find)|any|best|good|worth|missing|le(?:ft|ave) out|gems"
    )
    if clause.has(_WEATHER) and not (clause.has(r"do|see|ideas?") and clause.has("if|rainy")):
        return [Weather(town=town, day=day, month=month_in(clause))]
    if clause.has(r"pack|packing|bring|wear|clothes|suitcase") and not clause.has(r"adapt\w+|cash|church\w*"):
        return [Packing()]
    if topic := next((topic for topic, words in _TOPICS.items() if clause.has(words)), None):
        return [Tips(topic=topic, town=town)]
    if (
        clause.has(
            r"events?|festivals?|concerts?|(?:public|bank) holidays?|(?:going on|happening|what's on) (?:in|while|when|during)"
        )
        and not day
    ):
        return [Events()]
    if (
        clause.has(r"dish(?:es)?|special(?:i?ty|i?ties)|local food|cuisine|what (?:\w+ ){0,4}(?:eat|try|order)")
        and not day
    ):
        return [Dishes(town=town)]
    if clause.has(r"what (?:can|do) you do|help$|how does this work|what can i (?:ask|say)"):
        return [Help()]
    if clause.has(
        r"(?:did|have) (?:i|we|you) (?:say|tell|told|ask|asked|change|changed|assume)|remember|preferences|what changed|our dates|how many (?:of us|people)|diet"
    ):
        return [Recap()]
    if day and not clause.has(r"suggest\w*|recommend\w*|ideas?|else"):
        return [ShowDay(day=each, when=clause.first("PART")) for each in clause.all("DAY")]
    if is_suggestion:
        return [Suggest(sort=_sort(clause), town=town)]
    if clause.has(
        r"plan|itinerary|schedule|summar\w+|overview|doing|seeing|busiest|walking|walk|which day|how long|how many (?:nights|days)|trip"
    ):
        return [ShowDay()]
    return [Tips(topic="In short", town=town)] if town and clause.has("about|like") else []


def _sort(clause: Clause) -> str:
    special = next((sort for sort, words in _SORTS.items() if clause.has(words)), "")
    if clause.first("PART").startswith("evening") and not special:
        return "evening"
    return special or next(
        (
            word
            for word in re.findall("[a-z]+", clause.shape)
            if word != "sights" and (is_about_a_theme(word) or is_about_a_theme(f"{word}s"))
        ),
        "",
    )
