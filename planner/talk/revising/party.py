"""Who is coming now: "my sister is joining us", "we are four", "I'm going alone"."""

import re

from planner.reading.counts import count_of
from planner.reading.party import COUNTED_PEOPLE, Party, read_party
from planner.reading.words import Words
from planner.talk.clause import NUMBER, Clause
from planner.trip.request import Request
from planner.trip.text import listed

_ALONE = r"(?:going|travell?ing|go|be|i'?m|am|it's) (?:it )?(?:alone|solo|by myself|on my own)|(?:just|only) me(?! and)"
_LEAVING = (
    r"(?:can'?t|cannot|can no longer|won'?t|will not|isn'?t|aren'?t|is not|are not|not|no longer)(?: be)?(?: able to)?"
    r" (?:com(?:e|ing)|mak(?:e|ing) it|join(?:ing)?|going any ?more)|(?:dropp|pull|back)(?:ed|ing) out|cancell?ed|bailed"
    r"|stay(?:s|ing)? (?:at home|home|behind)|leaving the \w+ (?:at home|behind|with)"
)
_JOINING = (
    r"join(?:s|ing)?|(?:is|are|'s|will be|be) coming|(?:will|to) come|comes?(?= too| along| with)|coming (?:too|along|with|as well)"
    r"|tag(?:s|ging)? along|bring(?:ing)?|taking (?:my|our|the)|add(?:ing)?|plus|with us|(?:travell?ing|going) with|we(?:'ve| now| also)? (?:have|got)"
)
_COUNTING = (
    r"we(?:'re| are|'ll be| will be)|there(?:'s| is| are|'ll be| will be)|it(?:'s| is|'ll be| will be)|make (?:it|that)"
    r"|of us|just|only|now|actually|instead|for|party|group|family of|change|in total"
)
_PERSON = r"adults?|people|persons?|travell?ers?|guests?|of us|friends?"
_CHILD = r"child|children|kids?"
_WHO = rf"(?<!\w)(?=(?:my|our|the|{NUMBER}) )"


def party_fields(clause: Clause, request: Request) -> dict[str, str]:
    """A stated total counts for more than who joins or leaves, since a message often gives both."""
    party = _total(clause, request) or _after_coming_and_going(clause, request)
    if party is None:
        return {}
    ages = f", aged {listed(map(str, party.ages))}" if party.ages else ""
    return {"adults": str(party.adults), "children": f"{party.children}{ages}" if party.children else ""}


def _total(clause: Clause, request: Request) -> Party | None:
    if clause.has(_ALONE):
        return Party(1)
    counts = rf"(?:we(?:'re| are|'ll be| will be)(?: now)?|of|makes?(?: it| us)?) (?:\d|two|three|four|five|six|seven|eight)(?= now| in total|$|[,.])|(?:{NUMBER}) (?:{_PERSON})"
    parts = [
        part
        for part in re.split(r"[.;]|, so", clause.shape)
        if not re.search(rf"\b(?:{_JOINING}|{_LEAVING}|more|extra|fewer|less)\b", part)
    ]
    text = Clause("", ", ".join(parts))
    if not text.has(counts) or not (
        text.has(_COUNTING) or text.is_just(rf"(?:(?:{NUMBER}) (?:{COUNTED_PEOPLE})\W*(?:and |aged? |\d+\W*)*)+")
    ):
        return None
    said = read_party(Words(re.sub(r"(we(?:'re| are)) now|makes?(?: it| us)?", "we are", text.shape)))
    if said.adults is None or ("adults" in said.assumed and not text.has("family of")):
        return None
    if said.children or text.has(rf"(?:just|only)|no (?:{_CHILD})") or said.adults <= request.children:
        return said
    adults = said.adults - (0 if text.has("adults?") else request.children)
    return Party(adults, request.children, request.child_ages)


def _after_coming_and_going(clause: Clause, request: Request) -> Party | None:
    adults, children, ages = request.adults, request.children, request.child_ages
    is_heard = False
    for part in (Clause("", each.strip()) for each in re.split(r"[.;]", clause.shape)):
        if part.has(rf"(?:no|without(?: the| our)?) (?:{_CHILD})") or (
            part.has(_LEAVING) and part.has("(?:the|our|my) (?:kids|children)")
        ):
            children, ages, is_heard = 0, (), True
        elif who := _who(part):
            sign = -1 if part.has(rf"{_LEAVING}|fewer|less|remove|minus") else 1
            is_restated = (
                sign > 0
                and who.children
                and part.has(r"we(?:'ve)? (?:have|got)")
                and not part.has("more|another|also|too")
            )
            adults += sign * (who.adults or 0)
            children = who.children if is_restated else max(children + sign * who.children, 0)
            ages = (who.ages if is_restated else (*ages, *who.ages))[:children]
            is_heard = True
    return Party(adults, children, ages) if is_heard else None


def _who(part: Clause) -> Party | None:
    """Those who join or leave, without the traveller."""
    more = part.has(
        rf"(?:(?P<count>{NUMBER}) (?:more|extra|additional|fewer|less)|another|(?:add|remove|plus|minus) (?P<added>{NUMBER}))"
        rf" (?:(?P<child>{_CHILD})(?!\W+(?:aged?|\d))|{_PERSON})"
    ) or part.has(
        rf"(?P<count>{NUMBER})(?P<added>)(?P<child>) (?:{_PERSON}) (?:fewer|less|more|(?:\w+ )?(?:{_LEAVING}|{_JOINING}))"
    )
    if more:
        count = count_of(more["count"] or more["added"]) or 1
        return Party(0, count) if more["child"] else Party(count)
    if part.has(r"(?:another|a) couple(?! of)") and part.has(_JOINING):
        return Party(2)
    start = re.search(_WHO, part.shape) or re.match(r"(?=\w+ (?:is|are|will|can'?t))", part.shape)
    if not (start and part.has(rf"{_JOINING}|{_LEAVING}")) or part.has(
        r"PLACE|for (?:lunch|dinner|a day|the day)|DAY|friendly"
    ):
        return None
    said = read_party(Words(f"with {part.shape[start.start() :]}".replace("-in-law ", " ")))
    adults = 0 if said.adults is None or "adults" in said.assumed else said.adults - (not part.has("adults?"))
    return Party(adults, said.children, said.ages) if adults or said.children else None
