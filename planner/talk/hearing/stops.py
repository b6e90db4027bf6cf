"""Changes to single stops."""

import re

from planner.reading.tastes import is_about_a_theme
from planner.talk.clause import NUMBER, Clause, minutes_of
from planner.talk.hearing.verbs import ADD, IT, MOVE, PIN, REMOVE, SWAP
from planner.talk.tools.finding import BY_POSITION
from planner.talk.tools.stops import (
    DAYS_FROM_ITS_OWN,
    AddStop,
    KeepStop,
    MoveStop,
    NoteStop,
    PinStop,
    RemoveStop,
    SetStopLength,
    SwapStop,
)
from planner.talk.tools.tool import Tool

_SEE = (
    r"see|visit|do|go(?: to)?|get to|try|check out|climb|tour|explore|queue for|stop (?:by|at)"
    r"|(?:have )?(?:lunch|dinner|eat) at"
)
_THE = (
    r"(?:(?:the|a|our|that|my|both|(?:visit|trip|day trip|going) to|(?:tour|idea) of|seeing|visiting|to"
    r"|(?:lunch|dinner) at) )*"
)
_NOT = (
    r"(?:do not|don'?t|doesn'?t|isn'?t|not|no longer|won'?t|never)(?: (?:really|even|much|that|so|too|very|\w+ly|all))*"
)
_CARING = (
    r"want|wanna|fancy|need|like|care (?:about|for)|bother(?:ed|ing)?(?: with| about)?|interested in|keen on|into"
    r"|fussed about|feel like|doing|going|go|visit|see|do|include|an? (?:big )?fan of|have time for"
)
_SEEN = r"been to|seen|done|saw|did|visited"
_UNWANTED = (
    rf"(?<!n't )(?:{REMOVE}|(?:skipp|dropp|remov|cutt|ditch)ing|no|no more|without|avoid|hates?|dislikes?|can'?t stand"
    rf"|no need (?:for|to \w+)|no (?:interest in|desire to \w+)|decided against|couldn'?t care less about|{_SEEN}"
    rf"|{_NOT}(?: to)? (?:{_CARING})(?: to (?:{_SEE}))?) {_THE}PLACE"
    rf"|(?:take|leave|cross|cut|get|throw|knock|miss) {_THE}PLACE(?:\W+(?:and )?{_THE}PLACE)*(?: visit)? (?:out|off)"
    rf"|give {_THE}PLACE a (?:miss|skip|pass)|PLACE\W+(?:{REMOVE}|out|no|no thanks|not so much|not for (?:me|us))$"
    rf"|(?:great|good|fine|perfect|everything|all of it),? (?:except|apart from|but not)(?: for)? {_THE}PLACE$"
    r"|(?:nobody|no one|(?:neither|none) of us) (?:really )?"
    rf"(?:wants?|cares about|fancies)(?: to (?:{_SEE}))? {_THE}PLACE"
    rf"|(?:(?:happy|fine|glad|ok) to miss|no (?:point|way)(?: in| i'm| we're)? \w+ing(?: to)?) {_THE}PLACE"
    r"|PLACE for (?:another|next|a future) (?:trip|time|visit|year)"
    r"|PLACE\b.* no need to (?:repeat|go|see|do)|PLACE(?:'s| has) got to go|PLACE (?:isn'?t|is not) worth"
    r"|^(?:not|i'm over) (?:the )?PLACE$|PLACE be (?:dropped|removed|skipped|cut)"
    r"|PLACE (?:can|has to|must|should|needs to) (?:go$|be (?:dropped|removed|skipped|cut)|come (?:out|off))"
    r"|PLACE(?: is|'s) (?:out|a no|off|closed|sold out|a waste|boring|overrated|a tourist trap)"
    rf"|PLACE (?:is )?{_NOT} (?:interest|appeal|for (?:me|us)|(?:my|our) (?:thing|cup|scene))"
)
_WANTING = r"wants?|like|love|need|have|has|must|got|keen|hoping|dying|wanna|let'?s|rather|also|sure (?:we|to)"
_WANTED = (
    rf"(?:{ADD}|(?:{_WANTING})(?: to)? (?:{_SEE})|want|must[ -]see|don'?t forget|(?:make|find) (?:time|room) for"
    rf"|(?:can'?t|don'?t want to|mustn'?t|hate to|shame to) miss|^(?:{_SEE})) {_THE}PLACE"
    rf"|(?:fit|squeeze|put|pop|slot|stick|work|bring|get) {_THE}PLACE (?:in|into|back|on the)"
    r"|PLACE (?:is a must|too$|as well$|in$|yes$)"
    r"|PLACE(?: \w+){0,2} (?:would be|sounds|looks) (?:great|lovely|nice|fun|amazing|magical|wonderful|good)"
)
_STAYS_PUT = (
    r"(?:keep|leave) .*PLACE (?:\w+ )?(?:where|as|fixed|in place|put|at (?:that|its|the same))"
    r"|PLACE(?: \w+)? (?:(?:must|has to|should) stay|is fixed|stays)"
    r"|PLACE (?:must not|mustn'?t|can'?t|cannot|doesn'?t|does not|shouldn'?t) (?:move|be moved|get moved|change)"
)
_ORDER_AND_OBJECT = (
    rf"(?:(?P<remove>{REMOVE})|(?P<add>{ADD})|(?P<move>move)|(?P<swap>swap|replace)|(?P<pin>pin))(?: (?P<what>.+?))??"
    r"(?:\W+(?:on|to|for|at|in|from|the|please|DAY|TIME|PART|TOWN|plan|trip|itinerary|instead))*"
)
_NO_STOP = (
    rf"(?:{NUMBER}|more|extra) (?:nights?|days?|weeks?)|budget|costs?|prices?|everything|all|DAY (?:to|and|with) DAY"
    r"|^\w+ (?:the|my|our|this) (?:whole )?(?:trip|holiday)$"
)
_PLACING = (
    rf"{MOVE}|{_SEE}|{_WANTING}|prefer|better|instead|should|make|start|begin|end|finish|keep|save|leave|please|works"
    r"|be on|would be|happen"
)


def read_stop_edit(clause: Clause) -> list[Tool]:
    """For a clause that names a place."""
    if clause.is_just(rf"keep {_THE}PLACE(?: in| in the plan| after all| though| please)?"):
        return [KeepStop(place=clause.first("PLACE"))]
    return _length(clause) or _pin(clause) or _swap(clause) or _removal(clause) or _placing(clause)


def _length(clause: Clause) -> list[Tool]:
    place, lengths = clause.first("PLACE"), clause.all("LENGTH")
    is_less = clause.has(r"less|shorter|quicker|(?:shorten|cut|reduce|trim)\b.* by|LENGTH (?:off|from)")
    if not lengths:
        is_vague = clause.has(r"(?:more|less|extra) time|(?<!no )longer|shorter|shorten")
        return [SetStopLength(place=place, minutes="-30" if is_less or clause.has("shorten") else "+30")] * bool(
            is_vague
        )
    if clause.has(r"LENGTH (?:later|earlier)|back|forward|delay"):
        return [MoveStop(place=place, when=f"{'-' if clause.has('earlier|forward') else '+'}{minutes_of(lengths[0])}")]
    if len(lengths) == 1 and clause.has(r"queue\w*|wait|away|walk|too (?:long|short|much|little)|isn'?t|not"):
        return [SetStopLength(place=place)]
    length = clause.first("LENGTH", after=r"to|make it|want|need|give us") or lengths[0]
    is_more = re.search("more|extra|another", length) or clause.has(
        r"(?:extra|another|add|by) LENGTH|LENGTH (?:more|longer|extra)"
    )
    minutes = f"{'-' if is_less else '+' if is_more else ''}{minutes_of(length)}"
    placing = _placing(clause) if clause.has(rf"(?:{ADD}|move) {_THE}PLACE") else []
    return [*placing, *(SetStopLength(place=each, minutes=minutes) for each in clause.all("PLACE"))]


def _pin(clause: Clause) -> list[Tool]:
    places = clause.all("PLACE")
    if clause.has(
        r"un-?(?:pin|lock|fix|freeze)|(?:remove|take) the (?:pin|lock)|release|PLACE (?:can move|is flexible)"
    ):
        return [PinStop(place=place, how="unpin") for place in places]
    if clause.has(r"(?:remove|delete|clear) (?:the|my) note"):
        return [NoteStop(place=places[0])]
    if not clause.has(rf"(?:{PIN}) {_THE}PLACE|{_STAYS_PUT}"):
        return []
    moves = [MoveStop(place=places[0], day=clause.first("DAY"), when=clause.when)] if clause.has("TIME|DAY") else []
    return [*moves, *(PinStop(place=place) for place in places)]


def _swap(clause: Clause) -> list[Tool]:
    first, *others = clause.all("PLACE")
    if others and clause.has(rf"PLACE.* (?:instead of|in place of|over|than|not) {_THE}PLACE"):
        is_kept = clause.opens(rf"{REMOVE}|move|keep")
        return [] if is_kept else [SwapStop(place=others[0], other=first)]
    if others and clause.has(rf"(?:{SWAP}|instead of) {_THE}PLACE.*PLACE") and not clause.has("before|after|DAY"):
        return [SwapStop(place=first, other=others[0])]
    is_replaced = clause.has(rf"(?:replace|substitute|swap out|instead of|other than|alternative to) {_THE}PLACE")
    unnamed = r"(?:something|somewhere|anything) \w+|alternative|different|(?:for|with) (?:an?|another)|PLACE out"
    if not (is_replaced or (clause.has(rf"{SWAP}|instead") and clause.has(rf"{unnamed}|^swap {_THE}PLACE$"))):
        return []
    named = clause.has(r"PLACE (?:with|for|by) (?:the )?(?!some(?:thing|where)|anything|another|DAY|an? diff)(.+)")
    return [SwapStop(place=first, other=clause.typed(named, 1) if named else "", on=clause.first("DAY"))]


def _removal(clause: Clause) -> list[Tool]:
    found = clause.has(_UNWANTED)
    if not found or clause.has(rf"(?:haven'?t|hasn'?t|never|not)(?: \w+)? (?:{_SEEN})|PLACE (?:on|to) DAY.* DAY"):
        return []
    if re.match(_SEEN, found[0]) and not clause.has(r"already|before|last|we've|i've|have|twice|ago"):
        return []
    if clause.has(rf"{_NOT} .*PLACE (?:on|in the|at|so|that) (?:the )?(?:DAY|PART|TIME|early|late)"):
        return [MoveStop(place=clause.first("PLACE"))]  # it is the day or the hour that is unwanted
    places = clause.all("PLACE")[clause.shape[: found.start()].count("PLACE") :]
    others = clause.first("PLACE", after=r"not|keep|except|but|near|after|before|by|next to")
    return [RemoveStop(place=each, on=clause.first("DAY")) for each in places if each != others or len(places) == 1]


def _placing(clause: Clause) -> list[Tool]:
    places = clause.all("PLACE")
    before, after = (clause.first("PLACE", after=word) for word in ("before", "after"))
    if clause.has(rf"(?:{_NOT}|can'?t) (?!miss|want to miss|forget|(?:on )?DAY)\w+"):
        return []
    if len(places) == 2 and clause.has(r"PLACE first\W+(?:and )?then (?:the )?PLACE"):
        return [MoveStop(place=places[0], before=places[1])]
    if (before or after) and len(set(places)) > 1:
        return [MoveStop(place=next(each for each in places if each != (before or after)), before=before, after=after)]
    if len(places) == len(clause.all("DAY")) > 1:
        return [AddStop(place=place, day=day) for place, day in zip(places, clause.all("DAY"), strict=True)]
    day, when = _day_wanted(clause), _time_wanted(clause)
    if (
        clause.has(rf"(?:move|shift|shuffle|reschedule|postpone|push|bump) {_THE}PLACE")
        or day in DAYS_FROM_ITS_OWN.keys() - {""}
        or when[:1] in ("+", "-")
    ):
        return [MoveStop(place=place, day=day, when=when) for place in places]
    is_placed = (day or when) and (
        clause.has(_PLACING) or clause.is_just(r"(?:(?:the|on|at|to|in|for|PLACE|DAY|TIME|PART)\b\W*)+")
    )
    near = clause.first("PLACE", after=r"near|close to|next to|around")
    wanted = places if is_placed or clause.has(_WANTED) else []
    return [AddStop(place=place, day=day, when=when) for place in wanted if place != near]


def _day_wanted(clause: Clause) -> str:
    if relative := clause.has(r"(?:next|following|previous) day|(?:a|one|the) day (?:later|earlier|before|after)"):
        return "the day before" if re.search("previous|earlier|before", relative[0]) else "the day after"
    refused = clause.first("DAY", after=r"from|not|not on|instead of|rather than|off")
    return next((day for day in reversed(clause.all("DAY")) if day != refused), "")


def _time_wanted(clause: Clause) -> str:
    cues = {
        "first thing": r"PLACE first|first (?:stop|visit)",
        "+60": r"PLACE(?: a bit| a little| to)? later",
        "-60": r"PLACE(?: a bit| a little| to)? earlier",
        "13:00": r"lunch at .*DAY|DAY.* lunch at|for lunch",
        "20:00": r"dinner at .*DAY|DAY.* dinner at|for dinner",
    }
    return clause.when or next((when for when, cue in cues.items() if clause.has(cue)), "")


def read_stop_by_position(clause: Clause) -> list[Tool]:
    """ "The last stop on Tuesday"."""
    order = clause.opens(rf"(?:(?P<remove>{REMOVE})|(?P<swap>swap|replace)|{MOVE}) the (?P<stop>{BY_POSITION})")
    if not order:
        return []
    place, on = clause.typed(order, "stop"), clause.first("DAY", after="on|of|from")
    if order["remove"] or order["swap"]:
        return [RemoveStop(place=place, on=on) if order["remove"] else SwapStop(place=place, on=on)]
    return [MoveStop(place=place, on=on, day=clause.first("DAY", after="to"), when=clause.first("TIME"))]


def read_unknown_stop(clause: Clause) -> list[Tool]:
    """An order about something that is not a known name: "add a park", "drop the Eiffel Tower"."""
    order = clause.is_just(_ORDER_AND_OBJECT)
    if not order or clause.has(_NO_STOP):
        return []
    what, day = re.sub(r"(?i)^the ", "", clause.typed(order, "what") if order["what"] else ""), clause.first("DAY")
    what = "" if re.fullmatch(rf"{IT}|something|a stop|one", what.lower()) else what
    tools: dict[str, Tool] = {
        "add": AddStop(place=what, day=day, when=clause.when),
        "remove": RemoveStop(place=what, on=day),
        "move": MoveStop(place=what, day=day, when=clause.when),
        "swap": SwapStop(place=what),
        "pin": PinStop(place=what),
    }
    return [tool for verb, tool in tools.items() if order[verb] and (verb == "add" or not is_about_a_theme(what))]
