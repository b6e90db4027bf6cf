"""Questions. Every tool here only reads."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from planner.atlas.countries import country_by_demonym
from planner.reading.passports import read_passport
from planner.reading.tastes import is_about_a_theme
from planner.reading.words import Words
from planner.talk.clause import Clause
from planner.talk.hearing.arranging import WAY
from planner.talk.hearing.money import currency_wanted
from planner.talk.revising.period import month_in
from planner.talk.tools.bookings import WhatToBook
from planner.talk.tools.guide import Clocks, Dishes, Events, GettingAround, Packing, Tips, Visa, Weather
from planner.talk.tools.looking import LookUp
from planner.talk.tools.manners import Help
from planner.talk.tools.money import Costs, category_called
from planner.talk.tools.places import HOTEL, AboutPlace, Distance, Nearby, OpeningHours, ShowDay, Suggest
from planner.talk.tools.request import Recap
from planner.talk.tools.research import SearchWeb
from planner.talk.tools.tool import Tool

_WEATHER = (
    r"weather|forecast|rain\w*|showers?|sun(?:screen|shine| cream)?|temps?|windy?|storms?|snow\w*|temperatures?|degrees"
    r"|climate|(?:hot|cold|warm|sunny|chilly|wet|humid)(?! drinks?| chocolate)|umbrellas?|broll\w+|jacket|coat|sweater"
    r"|jumper|(?:is|are|be|gets?)(?: \w+){0,2} (?:cool|mild|nippy|freezing|dry)(?! to)"
)
_COST = (
    r"how much(?! time| walking| do we walk)|comes? to|add up to|bill|percentage|costs?|costing|prices?|expensive"
    r"|pricey|priciest|cheapest|dearest|budget|spend(?:ing)?|spent|total|afford|money|breakdown|damage|expenses?"
    r"|(?:are we|am i)(?: still)? (?:over|under|within)"
    r"|set (?:us|me) back|the limit|estimate|pay(?:ing)? for|(?:is|will) \d+ (?:\w+ ){0,4}enough"
)
_NO_COST = (
    r"(?:own|local) money|cheaper|tip|tipping|what money"
    r"|cheapest (?!day)\w+|(?:flights?|trains?) (?:to|home|from)|(?:a|per) night"
    r"|budget (?:hotel|option)\w*|spend (?:the|our)"
)
_BY_DAY = r"(?:which|what|each|per|by|a|every|expensive|cheapest|priciest|dearest) day|daily|days"
_NEAR = r"near(?:by|est)?|close(?:st)? (?:to|by)|closest|around (?:the|our|PLACE|there)|next to|walking distance"
_HOW_FAR = (
    rf"how (?:far|close)|distance|(?:get|getting|walk)(?: out| up| over| down)? (?:to|from|there)|{_NEAR}"
    r"|PLACE to (?:the )?PLACE"
)
_HOURS = (
    r"open(?:s|ing)?|clos(?:es|ed|ing)|close(?! to| by)|shut|(?<!many )hours|last entry|(?:till|until) when"
    r"|how (?:late|early)|^(?:can|could) .*DAY"
)
_IN_TOWN = (
    r"get(?:ting)? (?:around|about)|tap (?:on|in|an?|my|our)|contactless"
    r"|metro|subway|trams?|taxis?|uber|public transport\w*|(?:travel|transit|transport"
    r"|city|bus|day|vaporetto|boat|ferry) (?:pass|card|ticket)\w*"
)
_TO_BOOK = (
    r"(?:to|still|should (?:we|i)|must (?:we|i)) (?:pre-?)?(?:book|reserve)|booked|bookings?|to-?do"
    r"|before (?:we|i) (?:go|leave)|references?|in advance|ahead of time|beforehand"
)
_EVENTS = (
    r"events?|festivals?|concerts?|(?:public|bank|or|any) holidays?|strikes?|special on"
    r"|(?:going on|happening|what's on) (?:in|while|when|during)"
)
_DISHES = (
    r"dish(?:es)?|special(?:i?ty|i?ties)|local food|cuisine|what (?:\w+ ){0,4}(?:eat|try|order)|food like"
    r"|street food|worth ordering"
)
_RECAP = (
    r"(?:did|have) (?:i|we|you) (?:just )?(?:say|tell|told|ask|asked|changed?|assumed?)|remember|preferences"
    r"|what changed|our dates|how many (?:of us|people)|diet"
)
_IDEAS = r"suggest\w*|recommend\w*|ideas?|else"
_MORE_IDEAS = (
    rf"{_IDEAS}|anything|things to|(?:can|could|should) (?:we|i) (?:do|see|visit|go|eat)|to (?:do|see|eat)"
    rf"|where (?:\w+ ){{0,3}}(?:eat|go|get|find)|any|best|good|worth|missing|le(?:ft|ave) out|gems|restaurants"
    rf"|looking for"
)
_OF_THE_JOURNEYS_ENDS = r"(?:when|what time)\b.* (?:airport|station|touch down)|luggage|bags|suitcases"
_NOT_OF_THE_DAY = rf"PLACE|{WAY}|{_WEATHER}|{_IDEAS}|stay\w*|sleep\w*|land|arrive|can|should"
_OUTLINE = (
    r"plan(?! around)|itinerary|schedule|summar\w+|overview|doing|seeing|busiest|walking|walk|which day|how long"
    r"|how many (?:nights|days)|trip|free time"
)
_OF_AN_UNKNOWN_PLACE = (
    r"is the (?!hotel|shop|metro|flight|train)([a-z' -]+) (?:open|closed|in there|in the plan)\b.*"
    r"|(?:when|what time) does the (?!hotel|metro)([a-z' -]+) (?:open|close)\b.*"
)
_SEARCH = (
    r"(?:(?:search|check) (?:the web|the internet|online)(?: for)?|google|research"
    r"|look up(?! (?:\w+ ){0,2}(?:hotel|flight|train))) (.+)"
)
_SORTS = {
    "food": r"eat|restaurants?|food|lunch|dinner|dine|trattorias?|pizza|gelato",
    "children": r"kids?|child\w*|family",
    "indoor": r"indoors?|rains?|rainy|raining",
    "free": r"(?<!gluten-)(?<!step-)free(?! time)",
    "day trip": r"day[ -]trips?|excursions?",
    "cafe": r"coffee|cafes?",
}
# The guides have no heading for these, so their advice is searched for the words.
SAFETY = "safe pickpockets scams theft thieves avoid dark"
WATER = "drinking water"
HEALTH = "insurance health"
PHONES = "sim wifi internet"
_TOPICS = {
    "Tipping": r"tip|tipping|gratuity|service charge|(?:custom|rule|norm)s? \w+ tips",
    "Plugs": r"plugs?|adapt[eo]rs?|sockets?|voltage|chargers?",
    "Emergency numbers": r"emergenc\w+|police|ambulance|911|112|999|who (?:do|would|should) (?:we|i) call",
    "Dialling code": r"(?:country|dial\w*|phone|calling) code",
    "Language": r"languages?|speak|spoken|how do (?:i|you|we) say|phrases",
    "Money": r"currency|cash|atms?|(?<!on the )cards?|(?:what|own|local) money",
    "Etiquette": r"etiquette|customs|manners|dress code|shoulders|rude|polite",
    "Roads": r"side of the (?:road|PLACE)|drive on",
    SAFETY: r"safe|safety|dangerous|pickpockets?|scams?|crime",
    WATER: r"water",
    HEALTH: r"insurance|vaccin\w+|pharmac\w+",
    PHONES: r"e?sims?|wi-?fi|roaming",
    "shops opening": r"(?:shops|stores|supermarkets) (?:open|clos\w+)",
    "Tips": r"tips|advice|should (?:we|i) know",
}


class Rule(NamedTuple):
    cue: str
    unless: str
    tool: Callable[[Clause], Tool]


def costs(clause: Clause) -> Costs:
    text = re.sub("room (?:is )?(?=left|in|to)", "", clause.text)
    about = category_called(text) or ("by day" if clause.has(_BY_DAY) else "")
    return Costs(about=about, day=clause.first("DAY"), currency=currency_wanted(clause))


def day_plan(clause: Clause) -> ShowDay:
    return ShowDay(day=clause.first("DAY"), when=clause.first("PART"))


def _nationality(clause: Clause) -> str:
    """ "Do Australians need a visa?"."""
    who = clause.has(r"(?:do|does|can|for|as)(?: an?)? (\w+)")
    return (who and country_by_demonym(who[1])) or ""


def _look_up(clause: Clause) -> LookUp:
    return LookUp(words=clause.text, day=clause.first("DAY"))


def _tips(clause: Clause) -> Tips:
    topic = next((topic for topic, words in _TOPICS.items() if clause.has(words)), "In short")
    return Tips(topic=topic, town=town_asked_about(clause))


def town_asked_about(clause: Clause) -> str:
    return "" if clause.has(r"(?:from|our|my) TOWN") else clause.first("TOWN")


def visa(clause: Clause) -> Visa:
    return Visa(passport=read_passport(Words(clause.text)) or _nationality(clause))


def airport(clause: Clause) -> GettingAround:
    return GettingAround(
        about="airport", town="" if clause.has("from TOWN(?! to the airport)") else clause.first("TOWN")
    )


def weather(clause: Clause) -> Weather:
    return Weather(town=clause.first("TOWN"), day=clause.first("DAY"), month=month_in(clause))


def ideas(clause: Clause) -> Suggest:
    return Suggest(sort=sort_in(clause), town=clause.first("TOWN"))


def sort_in(clause: Clause) -> str:
    sorts = [sort for sort, words in _SORTS.items() if clause.has(words)]
    sorts += ["evening"] if re.search("evening|night", clause.first("PART")) else []
    words = (word for word in re.findall("[a-z]+", clause.shape) if not word.startswith("sight"))
    sorts += [word for word in words if is_about_a_theme(word) or is_about_a_theme(f"{word}s")]
    return next(iter(sorts), "")


# These are tried before the questions about hotels and journeys, whose words they share.
SHARP_RULES = (
    Rule(
        r"visas?|entry (?:rules?|requirements?)|etias|esta|passports?",
        "",
        visa,
    ),
    Rule(
        r"(?:from|to) (?:the )?airport|airport (?:to|into|transfers?)|to the hotel from \w+|into town"
        r"|from \w+ (?:in)?to (?:town|the (?:city|cent\w+|hotel))",
        "when|what time",
        airport,
    ),
    Rule(r"^(?:when|what time|where)\b.* DAY", _NOT_OF_THE_DAY, day_plan),
    Rule(r"time ?(?:zones?|difference)|jet ?lag\w*|(?:LENGTH|hours) (?:ahead|behind)", "", lambda _: Clocks()),
    Rule(_OF_THE_JOURNEYS_ENDS, r"how|pack|allow\w*", _look_up),
    Rule(_IN_TOWN, r"spend\w*|total", lambda said: GettingAround(town=said.first("TOWN"))),
    Rule(_TO_BOOK, "hotel to|flight to", lambda _: WhatToBook()),
    Rule(_COST, _NO_COST, costs),
)
BROAD_RULES = (
    Rule(
        _WEATHER,
        r"(?:do|see|ideas?)\b.* (?:if|when|rainy)|rainy day",
        weather,
    ),
    Rule(r"pack|packing|bring|wear|clothes|suitcase", r"adapt\w+|cash|church\w*", lambda _: Packing()),
    Rule("|".join(_TOPICS.values()), "", _tips),
    Rule(_EVENTS, "DAY", lambda _: Events()),
    Rule(_DISHES, "DAY", lambda said: Dishes(town=said.first("TOWN"))),
    Rule(r"what (?:can|do) you do|help$|how does this work|what can i (?:ask|say)", "", lambda _: Help()),
    Rule(_RECAP, "", lambda _: Recap()),
    Rule("DAY", _IDEAS, day_plan),
    Rule(_MORE_IDEAS, "free time", ideas),
    Rule(_OUTLINE, "", lambda _: ShowDay()),
    Rule("about TOWN|TOWN like", "", _tips),
)


def read_by(rules: Sequence[Rule], clause: Clause) -> list[Tool]:
    return next(([rule.tool(clause)] for rule in rules if clause.has(rule.cue, rule.unless)), [])


def read_search(clause: Clause) -> list[Tool]:
    asked = clause.is_just(_SEARCH)
    return [SearchWeb(query=clause.typed(asked, 1))] if asked else []


def read_place_question(clause: Clause) -> list[Tool]:
    places = clause.all("PLACE")
    is_near = clause.has(_NEAR, unless=r"^is (?!there)\b.*PLACE|how close|hotels|to stay")
    if is_near and clause.has(r"PLACE|hotel|stay\w*|sleep\w*|us|nearby"):
        return [Nearby(place=clause.first("PLACE") or HOTEL, town=clause.first("TOWN"), sort=sort_in(clause))]
    if unknown := clause.is_just(_OF_AN_UNKNOWN_PLACE):
        return [AboutPlace(place=clause.typed(unknown, unknown.lastindex or 0))]
    if not clause.has("PLACE", unless=rf"{_WEATHER}|wear|dress|hotels|to stay|side of the PLACE"):
        return []
    if clause.has(_HOW_FAR):
        start, end = places[:2] if len(places) > 1 else (HOTEL, places[0])
        return [Distance(start=start, place=end)]
    if clause.has(_HOURS):
        return [OpeningHours(place=place, day=clause.first("DAY")) for place in places]
    return [AboutPlace(place=place) for place in places]
