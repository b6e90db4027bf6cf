"""Changes to single stops."""

import re

from planner.reading.tastes import is_about_a_theme
from planner.talk.clause import NUMBER, Clause, minutes_of
from planner.talk.hearing.stance import stances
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
# What counting the turns of sense does not catch.
_UNWANTED = (
    rf"(?<!n't )(?:{REMOVE}|couldn'?t care less about|{_SEEN}) {_THE}PLACE|PLACE\W+(?:{REMOVE}|not so much)$"
    rf"|(?:great|good|fine|perfect|everything|all of it),? (?:except|apart from|but not)(?: for)? {_THE}PLACE$"
    rf"|PLACE(?: can wait)? (?:for|until|till) (?:another|next|a future) (?:trip|time|visit|year)"
    rf"|(?:^i'm over|{_NOT} (?:like|into)) {_THE}PLACE|PLACE\b.* no need to (?:repeat|go|see|do)"
    rf"|PLACE(?: is|'s| are) (?:a no|out$|unnecessary|not (?:necessary|needed)"
    r"|closed|shut|fully booked|sold out|a waste|boring|overrated|a tourist trap)"
    rf"|PLACE(?: is|'s)? {_NOT} (?:worth|for (?:me|us)|(?:my|our) (?:thing|cup|scene))|PLACE\W+not for (?:me|us)"
    rf"|PLACE(?: one)? (?:can|has to|must|should|needs to)"
    r" (?:go|be (?:dropp?ed|removed|cut|skipped|left out))$"
    r"|PLACE,? which (?:we|i)(?:'d| would)? (?:like"
    rf"|want) to (?:{REMOVE})"
)
_WANTING = r"wants?|like|love|need|have|has|must|got|keen|hoping|dying|wanna|let'?s|rather|also|sure (?:we|to)"
_WANTED = (
    rf"(?:{ADD}|(?:{_WANTING})(?: to)? (?:{_SEE})|must[ -]see|(?:hate|shame) to miss|^\+) ?{_THE}PLACE"
    rf"|^{_THE}PLACE(?: is a must| (?:too|as well|in|yes|please)$)"
    r"|PLACE(?: \w+){0,2} (?:would be|sounds|looks) (?:great|lovely|nice|fun|amazing|magical|wonderful|good)"
)
_STAYS_PUT = (
    r"(?:keep|leave) .*PLACE (?:\w+ )?(?:where|as|fixed|pinned|locked|in place|put"
    r"|at (?:that|its|the same))"
    r"|PLACE(?: \w+)? (?:is (?:non-?negotiable|set in stone)|(?:must|has to|should) stay|is fixed|stays)"
    r"|(?:don'?t|do not|never) let (?:the )?PLACE (?:move|shift|get moved)|PLACE (?:must not|mustn'?t|can'?t|cannot"
    r"|doesn'?t|does not|shouldn'?t) (?:move|be moved|get moved|change)"
)
_ORDER_AND_OBJECT = (
    rf"(?:(?P<remove>{REMOVE})|(?P<add>{ADD})|(?P<move>move)|(?P<swap>swap|replace)|(?P<pin>pin))(?: (?P<what>.+?))??"
    r"(?:\W+(?:on|to|for|at|in|from|the|please|DAY|TIME|PART|TOWN|plan|trip|itinerary|instead"
    r"|(?:another|a different) (?:day|time)))*"
)
_NO_STOP = (
    rf"(?:{NUMBER}|more|extra) (?:nights?|days?|weeks?)|budget|costs?|prices?|total|\d\d\d+|as much|it by"
    rf"|(?:our|my) (?:\w+ )?(?:boy|girl)|DAY (?:down|back|a bit)|everything|all|DAY (?:to|and|with) DAY"
    rf"|^\w+ (?:the|my|our|this) (?:whole )?(?:trip|holiday)$"
)
_PLACING = (
    rf"{MOVE}|{_SEE}|{_WANTING}|prefer|better|instead|should|make|start|begin|end|finish|keep|save|leave|please|works"
    rf"|be on|would be|happen"
)
_PLACE_AND_TIME = (
    r"(?:(?:the|on|at|to|in|for|not|rather than|please|set|\d\d?|PLACE|DAY|TIME|PART)\b\W*)+"
    r"(?:(?:to|for|as|when|before) [a-z' ]+)?"
)
_NOT_FOR_US = (
    rf"(?:(?:i|we)(?:'m|'re| am| are|'ll|'d rather| can)? |let'?s )?(?:{REMOVE}|pass|do without|out it goes"
    r"|no (?:need|thanks|point)"
    rf"|{_NOT} (?:{_CARING}|interested|keen|fussed|for (?:me|us)))(?: to)?"
    rf"(?: (?:{_SEE}|going|repeat|back|again|it|for|that))*"
)
_LESS = r"less|shorter|quicker|(?:shorten|cut|reduce|trim)\b.* by|LENGTH (?:off|from)"
_ONLY_WHEN = (
    r"(?:(?:on|at|in|the|to|ideally|preferably|please|instead|would|be|is|suits?|works?|us|better|best|do|go|make|it"
    r"|let'?s|DAY|TIME|PART)\b\W*)+"
)


def read_stop_edit(clause: Clause) -> list[Tool]:
    """For a clause that names a place."""
    if clause.is_just(
        rf"keep {_THE}PLACE(?: in| in the plan| after all| though| please)?|leave {_THE}PLACE(?: in| alone| be)"
    ):
        return [KeepStop(place=clause.first("PLACE"))]
    return _length(clause) or _pin(clause) or _swap(clause) or _removal(clause) or _placing(clause)


def read_elliptical_edit(clause: Clause, place: str) -> list[Tool]:
    """For a clause that leaves out the place, as the one before it has named it."""
    if clause.is_just(_NOT_FOR_US):
        return [RemoveStop(place=place)]
    if clause.opens(
        rf"(?:{SWAP})(?: out)?(?: for| with|$)|(?:find|pick|choose|do) (?:\w+ )?(?:something|somewhere) \w+"
    ):
        return [SwapStop(place=place)]
    if clause.has("LENGTH") and clause.has(
        r"^LENGTH$|enough|plenty|will do|max|tops|give|allow|need|make|want|at least"
    ):
        return _length(Clause(clause.text, f"{clause.shape} PLACE", [*clause.marked, ("PLACE", place)]))
    if clause.has("DAY|TIME|PART") and clause.is_just(_ONLY_WHEN):
        return [AddStop(place=place, day=day_wanted(clause), when=clause.when)]
    return []


def _length(clause: Clause) -> list[Tool]:
    place, lengths = clause.first("PLACE"), clause.all("LENGTH")
    if not lengths:
        is_vague = clause.has(r"(?:more|less|extra) time|(?<!no )longer|shorter|shorten|linger")
        return [SetStopLength(place=place, minutes="-30" if clause.has(rf"{_LESS}|shorten") else "+30")] * bool(
            is_vague
        )
    if clause.has(r"LENGTH (?:later|earlier)|back|forward|delay"):
        return [MoveStop(place=place, when=f"{'-' if clause.has('earlier|forward') else '+'}{minutes_of(lengths[0])}")]
    if len(lengths) == 1 and clause.has(r"queue\w*|wait|away|walk|too (?:long|short|much|little)|isn'?t|not(?! \d)"):
        return [SetStopLength(place=place)]
    refused = clause.first(
        "LENGTH", after=r"from|(?:n't|not) (?:need|want)|\w+n't (?:need|want)|not|instead of|rather than"
    )
    length = clause.first("LENGTH", after=r"to|make it") or next((each for each in lengths if each != refused), "")
    if not length:
        return [SetStopLength(place=place)]
    minutes = minutes_wanted(clause, length)
    placing = _placing(clause) if clause.has(rf"(?:{ADD}|move) {_THE}PLACE") else []
    if not placing and clause.has(r"PLACE (?:on |at )?(?:DAY|TIME)"):
        placing = [AddStop(place=place, day=day_wanted(clause), when=clause.when)]
    return [*placing, *(SetStopLength(place=each, minutes=minutes) for each in clause.all("PLACE"))]


def minutes_wanted(clause: Clause, length: str) -> str:
    """With a sign, if it is so much more or less."""
    is_more = re.search("more|extra|another", length) or clause.has(
        r"(?:extra|another|add|by) LENGTH|LENGTH (?:more|longer|extra)"
    )
    return f"{'-' if clause.has(_LESS) else '+' if is_more else ''}{minutes_of(length)}"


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
    if others and clause.has(rf"^rather than {_THE}PLACE.*PLACE"):
        return [SwapStop(place=first, other=others[0])]
    if others and clause.has(rf"PLACE.* (?:instead of|in place of|over|than|not) {_THE}PLACE"):
        is_kept = clause.opens(rf"{REMOVE}|move|keep")
        return [] if is_kept else [SwapStop(place=others[0], other=first)]
    if others and clause.has(rf"(?:{REMOVE}) {_THE}PLACE (?:for|in favou?r of) {_THE}PLACE"):
        return [SwapStop(place=first, other=others[0])]
    if others and clause.has(r"PLACE in for (?:the )?PLACE"):
        return [SwapStop(place=others[0], other=first)]
    if others and clause.has(rf"(?:{SWAP}|instead of|^not) {_THE}PLACE.*PLACE") and not clause.has("before|after|DAY"):
        return [SwapStop(place=first, other=others[0])]
    is_replaced = clause.has(rf"(?:replace|substitute|swap out|instead of|other than|alternative to) {_THE}PLACE")
    unnamed = r"(?:something|somewhere|anything) \w+|alternative|different|(?:for|with) (?:an?|another)|PLACE out"
    if not (is_replaced or (clause.has(rf"{SWAP}|instead") and clause.has(rf"{unnamed}|^swap {_THE}PLACE$"))):
        return []
    named = clause.has(r"PLACE (?:with|for|by) (?:the )?(?!some(?:thing|where)|anything|another|DAY|an? diff)(.+)")
    return [SwapStop(place=first, other=clause.typed(named, 1) if named else "", on=clause.first("DAY"))]


def _removal(clause: Clause) -> list[Tool]:
    places, taken = clause.all("PLACE"), stances(clause)
    unwanted = [place for place, stance in zip(places, taken, strict=True) if stance == "against"]
    if not any(taken) or (clause.opens(REMOVE) and "for" not in taken):
        unwanted = _unwanted_by_idiom(clause) or unwanted
    if not unwanted or clause.has(r"PLACE (?:on|to) DAY.* DAY"):
        return []
    if clause.has(
        rf"(?:{_NOT}|can'?t|no) .*(?:PLACE.* (?:DAY|PART|TIME|early|late)|(?:DAY|PART|TIME).* PLACE)"
        rf"|DAY.* (?:not|\w+n't) .*PLACE"
    ):
        return [MoveStop(place=unwanted[0])]  # it is the day or the hour that is unwanted
    wanted = [AddStop(place=place) for place, stance in zip(places, taken, strict=True) if stance == "for"]
    if unknown := clause.opens(rf"(?:{REMOVE}) {_THE}PLACE and the ([a-z]+ [a-z]+)(?=,|$)"):
        unwanted = [*unwanted, clause.typed(unknown, 1)]
    return [*(RemoveStop(place=each, on=clause.first("DAY")) for each in unwanted), *wanted]


def _unwanted_by_idiom(clause: Clause) -> list[str]:
    found = clause.has(_UNWANTED, unless=rf"(?:haven'?t|hasn'?t|never|not)(?: \w+)? (?:{_SEEN})")
    if not found or (re.match(_SEEN, found[0]) and not clause.has(r"already|before|last|we'?ve|i'?ve|have|twice|ago")):
        return []
    first = clause.shape[: found.start()].count("PLACE")
    in_a_row = re.search(r"PLACE(?:(?:\W|and|or|also|plus|oh|the)+PLACE)*", clause.shape[found.start() :])
    return clause.all("PLACE")[first : first + in_a_row[0].count("PLACE")] if in_a_row else []


def _placing(clause: Clause) -> list[Tool]:
    places = clause.all("PLACE")
    before, after = (clause.first("PLACE", after=word) for word in ("before", "after"))
    favoured = [place for place, stance in zip(places, stances(clause), strict=True) if stance == "for"]
    if not favoured and clause.has(rf"(?:{_NOT}|can'?t) (?!(?:(?:on|in|at|the) )*(?:DAY|PART|TIME|\d))\w+"):
        return []
    if len(places) == 2 and clause.has(r"PLACE first\W+(?:and )?then (?:the )?PLACE"):
        return [MoveStop(place=places[0], before=places[1])]
    if (before or after) and len(set(places)) > 1:
        place = next(each for each in places if each != (before or after))
        where = {"when": clause.when} if clause.when else {"before": before, "after": after}
        return [AddStop(place=place, day=day_wanted(clause), **where)]
    if len(places) == len(clause.all("DAY")) > 1:
        return [AddStop(place=place, day=day) for place, day in zip(places, clause.all("DAY"), strict=True)]
    day, when = day_wanted(clause), time_wanted(clause)
    if (
        clause.has(rf"(?:move|shift|shuffle|reschedule|postpone|push|bump|relocate|delay|hold) {_THE}PLACE")
        or clause.has(r"PLACE (?:should|must|has to|needs to) (?:be|go) on (?:another|a different) day")
        or day in DAYS_FROM_ITS_OWN.keys() - {""}
        or when[:1] in ("+", "-")
    ):
        return [MoveStop(place=place, day=day, when=when) for place in places]
    is_placed = (day or when) and (clause.has(_PLACING) or clause.is_just(_PLACE_AND_TIME))
    near = clause.first("PLACE", after=r"near|close to|next to|around")
    wanted = places if is_placed or clause.has(_WANTED) else favoured
    return [AddStop(place=place, day=day, when=when) for place in wanted if place != near]


def day_wanted(clause: Clause) -> str:
    if relative := clause.has(r"(?:next|following|previous) day|(?:a|one|the) day (?:later|earlier|before|after)"):
        return "the day before" if re.search("previous|earlier|before", relative[0]) else "the day after"
    refused = clause.first("DAY", after=r"from|not|not on|instead of|rather than|off")
    return next((day for day in reversed(clause.all("DAY")) if day != refused), "")


def time_wanted(clause: Clause) -> str:
    cues = {
        "first thing": r"PLACE first|first (?:stop|visit)|(?:start|begin|kick off)\b.* (?:with|at) (?:the )?PLACE",
        "+60": r"PLACE(?: a bit| a little| to)? later",
        "-60": r"PLACE(?: a bit| a little| to)? earlier(?! in the (?:week|trip))",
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
    if apart := clause.is_just(r"(?:take|cross|leave) (?:the )?(.+?) (?:off|out)(?: (?:of )?(?:the|our|my) \w+)?"):
        clause = Clause(clause.text, f"remove {apart[1]}", clause.marked)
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
