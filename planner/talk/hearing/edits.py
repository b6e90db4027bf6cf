"""Changes to stops and days."""

import re

from planner.reading.tastes import is_about_a_theme
from planner.talk.clause import NUMBER, Clause, minutes_of
from planner.talk.revising.needs import FASTER, SLOWER
from planner.talk.tools.days import ClearDay, FillDay, LightenDay, LimitDay, Replan, ShelterDay
from planner.talk.tools.stops import AddStop, MoveStop, NoteStop, PinStop, RemoveStop, SetStopLength, SwapStop
from planner.talk.tools.tool import Tool

REMOVE = r"remove|drop|skip|cut(?: out)?|delete|cancel|ditch|scrap|lose|axe|bin|nix|scratch|omit|exclude|strike|forget(?: about)?|get rid of|(?:take|leave|cross) (?:out|off)|pass on"
MOVE = r"move|shift|reschedule|push|put|bring|switch|change|schedule|postpone|bump|slot|swap"
ADD = r"add|include|(?:fit|squeeze|throw|work|slot|put|pencil) in|insert|schedule"
SWAP = r"swap|replace|switch|exchange|substitute|trade|change"
PIN = r"pin|lock(?: in)?|fix|freeze"
SEE = r"see|visit|do|go(?: to)?|try|check out|climb|tour|(?:have |eat )?(?:lunch|dinner) at|eat at"
IT = r"it|that|this|that one|this one|them|there"

_THE = r"(?:(?:the|a|our|that|my|both|visit to|trip to|day trip to|tour of|seeing|visiting|going to|to|lunch at|dinner at) )*"
_NOT = (
    r"(?:do not|don'?t|doesn'?t|not|no longer|won'?t|never)(?: really| even| much| that| so| too| very| particularly)*"
)
_UNWANTED = (
    rf"(?:{REMOVE}|no|no more|without|avoid|hates?|dislikes?|can'?t stand|no need (?:for|to \w+)|no interest in"
    rf"|(?:can|could) (?:do|live) without|rather not(?: \w+)?|let'?s not(?: \w+)?|been to|(?:seen|done|saw|did|visited)"
    rf"|{_NOT} (?:want|fancy|need|like|care (?:about|for)|bother(?:ed)? (?:with|about)|interested in|keen on|into|fussed about|feel like|doing|going|visit|include|a fan of)(?: to (?:{SEE}))?) {_THE}PLACE"
    rf"|(?:take|leave|cross|cut|get|throw|knock) {_THE}PLACE(?:\W+(?:and )?{_THE}PLACE)* (?:out|off)|give {_THE}PLACE a miss"
    rf"|PLACE (?:can|has to|must|should) (?:go(?! on| to| before| after| first| last| in)|be (?:dropped|removed|skipped|cut))|PLACE (?:is out|is closed|is sold out|isn'?t for|is not for|{_NOT} (?:interest|appeal)|(?:is not|isn'?t) (?:my|our) (?:thing|cup))"
)
_WANTED = (
    rf"(?:{ADD}|(?:want|wants|like|love|need|have|has|must|got|keen|hoping|dying|wanna|let'?s|can we|rather|also|sure we)(?: to)? (?:{SEE})|want|must[ -]see|make (?:time|room) for|(?:can'?t|don'?t want to|mustn'?t) miss) {_THE}PLACE"
    rf"|^(?:{SEE}) {_THE}PLACE|(?:fit|squeeze|put|work|bring|get) {_THE}PLACE (?:in|into|back|on the)|PLACE (?:is a must|too$|as well$)"
)
_MEAL = r"(?:DAY'?s? )?(?P<meal>lunch|dinner)"


def read_edit(clause: Clause) -> list[Tool]:
    if clause.has("PLACE"):
        return _length(clause) or _pin(clause) or _swap(clause) or _removal(clause) or _placing(clause)
    return _of_a_meal(clause) or _of_a_day(clause) or _of_a_sort(clause)


def _length(clause: Clause) -> list[Tool]:
    place = clause.first("PLACE")
    is_less = clause.has(r"less|shorter|quicker|(?:shorten|cut|reduce|trim)\b.* by|LENGTH off")
    if not (length := clause.first("LENGTH")):
        if clause.has(r"(?:more|less|extra) time|longer|shorter|shorten"):
            return [SetStopLength(place=place, minutes="-30" if is_less or clause.has("shorten") else "+30")]
        return []
    if clause.has(r"LENGTH (?:later|earlier|before|after)|back|forward|delay"):
        sign = "-" if clause.has("earlier|forward") else "+"
        return [MoveStop(place=place, when=f"{sign}{minutes_of(length)}")]
    if (
        clause.has(
            r"queue|wait|away|LENGTH (?:is|isn'?t|is not|seems) (?:too|not|enough for the PLACE is)|LENGTH isn'?t"
        )
        and len(clause.all("LENGTH")) == 1
    ):
        return [SetStopLength(place=place)]
    if len(clause.all("LENGTH")) > 1:
        length = clause.first("LENGTH", after=r"to|make it|want|need|give us") or length
    is_more = re.search(r"more|extra|another", length) or clause.has(
        r"(?:extra|another|add|by) LENGTH|LENGTH (?:more|longer|extra)"
    )
    sign = "-" if is_less else "+" if is_more else ""
    tools: list[Tool] = [
        SetStopLength(place=each, minutes=f"{sign}{minutes_of(length)}") for each in clause.all("PLACE")
    ]
    return [*(_placing(clause) if clause.has(rf"(?:{ADD}|move) {_THE}PLACE") else []), *tools]


def _pin(clause: Clause) -> list[Tool]:
    if clause.has(
        r"un-?(?:pin|lock|fix|freeze)|(?:remove|take) the (?:pin|lock)|release|PLACE (?:can move|is flexible)"
    ):
        return [PinStop(place=place, how="unpin") for place in clause.all("PLACE")]
    if clause.has(r"(?:remove|delete|clear) (?:the|my) note"):
        return [NoteStop(place=clause.first("PLACE"))]
    stays = r"(?:keep|leave) .*PLACE (?:exactly |right |just )?(?:where|as|fixed|in place|at (?:that|its|the same))|PLACE (?:must|has to|should) stay|PLACE (?:is fixed|stays|(?:must not|mustn'?t|can'?t|cannot) (?:move|be moved))"
    if clause.has(rf"(?:{PIN}) {_THE}PLACE|{stays}"):
        if clause.has("TIME|DAY"):
            return [
                MoveStop(place=clause.first("PLACE"), day=clause.first("DAY"), when=clause.when),
                PinStop(place=clause.first("PLACE")),
            ]
        return [PinStop(place=place) for place in clause.all("PLACE")]
    return []


def _swap(clause: Clause) -> list[Tool]:
    first, *others = clause.all("PLACE")
    on = clause.first("DAY")
    if others and clause.has(rf"PLACE.* (?:instead of|rather than|in place of|over|than|not) {_THE}PLACE"):
        return [SwapStop(place=others[0], other=first)]
    if others and clause.has(rf"(?:{SWAP}|instead of) {_THE}PLACE.*PLACE") and not clause.has("before|after"):
        return [SwapStop(place=first, other=others[0])]
    something = r"(?:something|somewhere|anything) (?:else|different|similar|\w+er)|alternative|different"
    if clause.has(rf"(?:replace|substitute|swap out|instead of|alternative to) {_THE}PLACE") or (
        clause.has(rf"{SWAP}|instead|other than")
        and (
            clause.has(rf"{something}|(?:for|with) (?:an?|something)|PLACE out") or clause.is_just(rf"swap {_THE}PLACE")
        )
    ):
        if named := clause.has(r"PLACE (?:with|for|by) (?:the )?(?!something|somewhere|anything|another|DAY)(.+)"):
            return [SwapStop(place=first, other=clause.typed(named, 1))]
        return [SwapStop(place=first, on=on)]
    return []


def _removal(clause: Clause) -> list[Tool]:
    found = clause.has(_UNWANTED)
    if not found or clause.has(
        r"(?:haven'?t|have not|never|not)(?: \w+)? (?:seen|been|done|visited)|miss the PLACE|(?:seen|saw) .* (?:photos|pictures|tv)"
    ):
        return []
    if clause.has(r"(?:seen|done|saw|did|visited|been to) " + _THE + "PLACE") and not clause.has(
        r"already|before|last|we've|i've|have|twice|ago"
    ):
        return []
    kept = clause.first("PLACE", after=r"not|keep|except|but") if len(clause.all("PLACE")) > 1 else ""
    places = clause.all("PLACE")[clause.shape[: found.start()].count("PLACE") :]
    beside = clause.first("PLACE", after=r"near|after|before|by|next to")
    return [RemoveStop(place=place, on=clause.first("DAY")) for place in places if place not in (kept, beside)]


def _placing(clause: Clause) -> list[Tool]:
    place, days = clause.first("PLACE"), clause.all("DAY")
    before, after = (clause.first("PLACE", after=word) for word in ("before", "after"))
    if (before or after) and len(clause.all("PLACE")) > 1:
        place = next(each for each in clause.all("PLACE") if each != (before or after))
        return [MoveStop(place=place, before=before, after=after)]
    refused = clause.first("DAY", after=r"from|not|not on|instead of|rather than|off")
    day = next((each for each in reversed(days) if each != refused), "")
    when = clause.when or ("first thing" if clause.has(r"PLACE first") else "")
    if nudge := clause.has(r"PLACE(?: \w+){0,3} (later|earlier)"):
        when = when or ("+60" if nudge[1] == "later" else "-60")
    is_moved = clause.has(rf"(?:{MOVE}) {_THE}PLACE") and not clause.has(_WANTED)
    if clause.has(rf"{_NOT} (?!miss|want to miss)|can'?t (?!miss|wait)|isn'?t"):
        return []
    if clause.has(r"move|shift|reschedule|postpone|push|bump") and is_moved:
        return [MoveStop(place=each, day=day, when=when) for each in clause.all("PLACE")]
    is_placed = (day or when) and (
        is_moved
        or clause.has(
            rf"{SEE}|rather|prefer|better|instead|should be|make|start|begin|end|finish|keep|save|leave|want|like|please|works"
        )
        or clause.is_just(
            rf"{_THE}PLACE(?:\W+(?:on|at|to|in|for|the|DAY|TIME|PART))+|(?:(?:on|DAY|PART|TIME|at|the)\W+)+PLACE"
        )
    )
    if not (is_placed or clause.has(_WANTED)):
        return []
    when = when or next((at for meal, at in (("lunch", "13:00"), ("dinner", "20:00")) if day and clause.has(meal)), "")
    near = clause.first("PLACE", after=r"near|close to|next to|around")
    return [AddStop(place=each, day=day, when=when) for each in clause.all("PLACE") if each != near]


def _of_a_meal(clause: Clause) -> list[Tool]:
    meal, day = clause.has(_MEAL), clause.first("DAY")
    if meal and clause.has(rf"(?:{REMOVE}|no) (?:the )?{_MEAL}"):
        return [RemoveStop(place=meal["meal"], on=day)]
    if meal and clause.has("TIME") and not clause.has(r"back|done|finish\w*"):
        return [
            MoveStop(place=meal["meal"], on=day, when=("evening " if meal["meal"] == "dinner" else "") + clause.when)
        ]
    if meal and clause.has(rf"(?:{SWAP}) (?:the )?{_MEAL}|somewhere else|different|another (?:place|restaurant)"):
        return [SwapStop(place=meal["meal"], on=day)]
    return []


def _of_a_day(clause: Clause) -> list[Tool]:
    days = clause.all("DAY")
    if clause.has(
        r"re-?plan|re-?do|rework|reshuffle|regenerate|rearrange|start (?:over|again)|plan \w+ again|(?:another|different|new|fresh) (?:version|plan|itinerary)"
    ):
        return [Replan(day=day) for day in days or [""]]
    if not days:
        return [LightenDay()] if clause.has(rf"(?:that|this|one|the) day\b.* (?:{SLOWER})") else []
    if clause.has("TIME") or clause.has(
        r"lie[ -]in|sleep in|(?:later?|slower|slow) (?:start|PART)|start(?: \w+)? later?"
    ):
        end = clause.first(
            "TIME",
            after=r"(?:back|home|done|finish\w*|end\w*|wrap\w*|nothing)\b.* (?:by|after|than)|(?:back|finish|end)\w* (?:at|before)",
        )
        start = "" if end else clause.first("TIME") or "10:00"
        if end or clause.has(r"start\w*|begin|before|until|till|lie|sleep|slow\w*"):
            return [LimitDay(day=day, start=start and f"morning {start}", end=end) for day in days]
    if clause.has(r"rain\w*|wet|indoors?|storm\w*|pour\w*"):
        return [ShelterDay(day=day) for day in days]
    if clause.has(
        r"(?:clear|empty|free up) (?:the )?DAY|(?:keep|leave|make|want) (?:the )?DAY(?: PART)? (?:\w+ )?(?:free|empty|open|clear|off)|(?:rest|free|lazy) (?:day|PART)|(?:day|PART) off|nothing (?:planned )?on|(?:remove|cancel|drop) everything"
    ):
        return [ClearDay(day=day, when=clause.first("PART")) for day in days]
    if clause.has(
        rf"{SLOWER}|relax\w*|easy|tired|less|fewer|(?:{REMOVE}) (?:something|one thing|a stop|a sight)|take something|(?:looks|is|seems) (?:\w+ ){{0,2}}(?:busy|packed|full|hectic|tiring|heavy)"
    ):
        return [LightenDay(day=day) for day in days]
    if clause.has(
        rf"{FASTER}|(?:{ADD}|more|want) (?:something|more|another (?:thing|sight|stop)|one more)|more on|something else to do"
    ):
        return [FillDay(day=day) for day in days]
    return []


def _of_a_sort(clause: Clause) -> list[Tool]:
    """An order about something that is not a known name: "add a park", "drop the Eiffel Tower"."""
    when = r"(?:\W+(?:on|to|for|at|in|from|the|please|DAY|TIME|PART|TOWN|plan|trip|itinerary|instead))*"
    order = clause.is_just(
        rf"(?:(?P<remove>{REMOVE})|(?P<add>{ADD})|move|(?P<swap>swap|replace)|(?P<pin>pin))(?: (?P<what>.+?))??{when}"
    )
    if not order or clause.has(
        rf"(?:{NUMBER}|more|extra) (?:nights?|days?|weeks?)|budget|costs?|prices?|everything|all|DAY (?:to|and|with) DAY"
    ):
        return []
    what, day = clause.typed(order, "what") if order["what"] else "", clause.first("DAY")
    what = "" if re.fullmatch(rf"{IT}|something|a stop|one", what.lower()) else what
    if order["add"]:
        return [AddStop(place=re.sub(r"(?i)^the ", "", what), day=day, when=clause.when)]
    what = re.sub(r"(?i)^the ", "", what)
    if is_about_a_theme(what):
        return []
    if order["remove"]:
        return [RemoveStop(place=what, on=day)]
    if order["swap"] or order["pin"]:
        return [SwapStop(place=what) if order["swap"] else PinStop(place=what)]
    return [MoveStop(place=what, day=day, when=clause.when)]
