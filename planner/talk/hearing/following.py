"""Messages that lean on the one before: "yes", "the second one", "and on Sunday?", "anything cheaper?"."""

import re

from planner.reading.words import word_set
from planner.talk.calendar import ORDINALS
from planner.talk.clause import Clause, clause_of, minutes_of
from planner.talk.hearing.arranging import BED, WAY, bed_level, way_level
from planner.talk.hearing.picking import read_pick
from planner.talk.hearing.stops import day_wanted
from planner.talk.memory import Memory, Pending
from planner.talk.spotting import Spotter
from planner.talk.tools.beds import SearchHotels
from planner.talk.tools.bookings import BOTH_WAYS
from planner.talk.tools.journeys import SearchJourneys
from planner.talk.tools.keeping import Undo
from planner.talk.tools.manners import Say
from planner.talk.tools.roster import TOOLS, tool_for
from planner.talk.tools.stops import MoveStop
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn
from planner.trip.text import fold

_YES = (
    r"(?:(?:yes|yeah|yep|yup|y|sure|ok|okay|please|do it|do that|go ahead|go on|then|why not|definitely|absolutely"
    r"|of course|correct|right|ya|yea|pls|great|perfect|thank you|add it|go for it|sounds good|fine|alright|lets do it"
    r"|lets do that|thanks|book it|take it|that one)\b ?)+"
)
_ONLY_POLITE = r"(?:(?:thanks|thank you|great|perfect|then|right|ok(?= thank))\b ?)+"
_NO = (
    r"(?:(?:actually|hm+|wait|oh|oops|whoops|no|nope|nah|n|thanks|thank you|dont|never ?mind|leave it|forget it|cancel"
    r"|neither|none|not now|keep it)\b ?)+"
)
_ONLY_COMPARING = (
    r"(?:(?:is|are|there|do|you|have|got|any|anything|something|somewhere|show|me|find|what|about|a|bit|even|still|one"
    r"|ones|options?|else|others?|more|cheaper|nicer|better|fancier|faster|quicker|less|expensive|luxurious|too|that's"
    r"|in|TOWN)\b\W*)+"
)
_PLACINGS = ("move_stop", "add_stop")
_REPEATABLE = (
    *_PLACINGS, "remove_stop", "pin_stop", "set_stop_length", "note_stop", "lighten_day", "fill_day", "clear_day",
    "limit_day", "replan",
)  # fmt: skip
_BY_DEGREES = ("cut_costs", "lighten_day", "fill_day", "upgrade")
_CORRECTION = (
    r"(?:(?:(?:i )?meant?|(?:let's )?(?:make|do) (?:it|that)|on|at|to|in|the|instead|rather|please|actually|sorry|then"
    r"|say|try|(?:is|s|would be|works|suits us) better"
    r"|not (?:the )?(?:DAY|PART|TIME)|DAY|PART|TIME)\b\W*)+"
)
_LIKEWISE = (
    r"(?:(?:do )?(?:the )?same(?: thing| again| note)?(?: goes)? (?:for|with|on|to) |(?:ditto|likewise)(?: for)? "
    r"|(?=.* (?:too|as well|while you're at it)$))"
    r"(?:the )?(?:PLACE|DAY)(?: one| place| visit)?(?: too| as well| please|,? while you're at it)?"
)
_PICKING = word_set(
    "the one a option number no take pick choose go with for ill we well i lets use book add want like id please yes "
    "ok in on to it meant mean that hotel"
)
_MARKERS = {
    "day": "DAY",
    "on": "DAY",
    "town": "TOWN",
    "place": "PLACE",
    "other": "PLACE",
    "when": "TIME",
    "minutes": "LENGTH",
}


def read_answer(text: str, turn: Turn, spotter: Spotter) -> list[Tool]:
    pending, said = turn.memory.pending, fold(text)
    if re.fullmatch(_NO, said) and said not in ("thanks", "thank you"):
        if pending is None and any(message.versions for message in turn.memory.recent[-1:]):
            turn.pending = Pending(calls=(Undo().call,))
            return [Say(text="Shall I undo that change?")]
        return [Say(text="All right. Nothing has changed.")]
    is_yes = re.fullmatch(_YES, said) and not re.fullmatch(_ONLY_POLITE, said)
    if pending is None or not pending.calls:
        return (
            [Say(text="Nothing is waiting for a yes. What would you like?")] if is_yes and said.startswith("y") else []
        )
    first, *rest = pending.calls
    if is_yes and (not pending.blank or first.arguments.get(pending.blank) in pending.choices):
        return [tool_for(call) for call in pending.calls]
    if is_yes and len(pending.choices) != 1:
        turn.pending = pending
        return [Say(text="Which one? Give its name or its number." if pending.choices else "Which do you mean?")]
    if picked := [] if is_yes else read_pick(text, pending, turn):
        return picked
    filled = {pending.blank: pending.choices[0]} if is_yes else _filled(text, pending, spotter) if pending.blank else {}
    return [tool_for(call) for call in (first.given(**filled), *rest)] if filled else []


def _filled(text: str, pending: Pending, spotter: Spotter) -> dict[str, str]:
    if text in pending.choices:
        return {pending.blank: text}
    if "?" in text:
        return {}
    said = [word for word in fold(text).split() if word not in _PICKING]
    if len(said) == 1 and pending.choices:
        places = {word: at for at, each in enumerate(ORDINALS) for word in (each, str(at + 1))} | {"last": -1}
        if (at := places.get(re.sub(r"(?<=\d)\D+", "", said[0]))) is not None and at < len(pending.choices):
            return {pending.blank: pending.choices[at]}
    if said == ["both"] and BOTH_WAYS in pending.choices:
        return {pending.blank: BOTH_WAYS}
    alike = [choice for choice in pending.choices if said and set(said) <= set(fold(choice).split())]
    if len(alike) == 1:
        return {pending.blank: alike[0]}
    clause, marker = clause_of(text, spotter), _MARKERS.get(pending.blank, "")
    fillers = "|".join(_PICKING)
    if not (marker and clause.has(marker) and clause.is_just(rf"(?:(?:{fillers}|at|{marker}|PART|TIME)\b\W*)+")):
        return {}
    if marker == "PLACE" and pending.choices and pending.calls[0].tool == "add_stop" and not clause.has("add"):
        return {}
    filled = {pending.blank: str(minutes_of(clause.first(marker))) if marker == "LENGTH" else clause.first(marker)}
    takes_a_time = "when" in TOOLS[pending.calls[0].tool].model_fields
    return filled | ({"when": clause.when} if clause.when and takes_a_time else {})


def read_same_again(clause: Clause, memory: Memory, message: str) -> list[Tool]:
    """The last change, for another stop or day: "same for the Louvre", or the correction "no, Friday"."""
    last = memory.last
    if last is None or not any(message.versions for message in memory.recent[-1:]):
        return []
    if last.tool in _PLACINGS and clause.marked and clause.is_just(_CORRECTION):
        place = last.arguments.get("place", "")
        return [MoveStop(place=memory.place or place, day=day_wanted(clause), when=clause.when)]
    if last.tool in _BY_DEGREES and clause.is_just(
        r"(?:(?:a bit|a little|even|still|some|one|please|do it) ?)*(?:more|again|further)"
    ):
        return [tool_for(last)]
    is_one_more = clause.is_just(r"(?:the )?(?:PLACE|DAY)") and re.match(r"(?i)(?:oh )?(?:and|also|plus)\b", message)
    if not (last.tool in _REPEATABLE and (is_one_more or clause.is_just(_LIKEWISE))):
        return []
    marker, words = clause.marked[0]
    blank = "place" if "place" in last.arguments else "day"
    return [tool_for(last.given(**{blank: words}))] if _MARKERS[blank] == marker else []


def read_follow_up(clause: Clause, memory: Memory) -> list[Tool]:
    last = memory.last
    if last is None:
        return []
    if clause.is_just(_ONLY_COMPARING) and clause.has(r"else|others?|more|\w+er|expensive", unless=rf"{BED}|{WAY}"):
        if memory.active == "hotel":
            return [SearchHotels(town=clause.first("TOWN") or last.arguments.get("town", ""), level=bed_level(clause))]
        if memory.active == "flight":
            return [SearchJourneys(journey=last.arguments.get("journey", ""), level=way_level(clause))]
    step = clause.is_just(r"(?:(?:what|how) about )?the (?:(next day|day after|following day)|day before)(?: that)?")
    if step and not TOOLS[last.tool].action and (day := last.arguments.get("day")):
        return [tool_for(last.given(day=f"the day {'after' if step[1] else 'before'} {day}"))]
    if TOOLS[last.tool].action or not clause.is_just(
        r"(?:(?:what|how) about )?(?:(?:in|on|for|the|at) )*(?:DAY|TOWN|PLACE)"
    ):
        return []
    marker, words = clause.marked[0]
    blank = next((name for name in TOOLS[last.tool].model_fields if _MARKERS.get(name) == marker), None)
    return [tool_for(last.given(**{blank: words}))] if blank else []
