"""Who is coming now: "my sister is joining us", "we are four", "I'm going alone"."""

import re

from planner.reading.counts import count_of
from planner.reading.party import ADULT_AGE, COUNTED_PEOPLE, Party, read_party
from planner.reading.words import Words
from planner.talk.clause import NUMBER, Clause
from planner.trip.request import Request
from planner.trip.text import listed

_ALONE = (
    r"(?:going|travell?ing|go|be|i'?m|am|it's) (?:it )?(?:alone|solo|by myself|on my own)"
    r"|(?:just|only)(?: be)? me(?! and)"
)
LEAVING = (
    r"(?:can'?t|cannot|can no longer|won'?t|will not|isn'?t|aren'?t|is not|are not|not|no longer)(?: be)?(?: able to)?"
    r" (?:com(?:e|ing)|mak(?:e|ing) it(?! to (?!the trip|TOWN))|join(?:ing)?|going any ?more)|(?:dropp|pull|back)(?:ed"
    r"|ing) out|cancell?ed|bailed|(?:not|\w+n't)(?: be)? (?:bring(?:ing)?|taking (?:my|our|the))"
    r"|stay(?:s|ing)? (?:at home|home|behind|with (?:his|her|their|gran\w*))|leaving the \w+ (?:at home|behind|with)"
)
JOINING = (
    r"join(?:s|ing)?|(?:is|are|\w*'s|will be|be) coming(?! home| over| back| round)|(?:will|to) come"
    r"|comes?(?= too| along| with)|coming (?:too|along|with|as well)|tag(?:s|ging)? along|include(?= (?:our|my))"
    r"|bring(?:ing)?|taking (?:my|our|the)|add(?:ing)?(?! (?:that|this|the) (?:place|thing|one))"
    r"|plus|with us|(?:travell?ing|going) with"
    r"|(?:flies|flying|travels) with (?:me|us)"
    r"|we(?:'ve| now| also)? (?:have|got)(?! to )|joined by|invited|roped in|count\b.* in"
)
_COUNTING = (
    r"we(?:'re| are|'ll be| will be)|there(?:'s| is| are|'ll be| will be)|it(?:'s| is|'ll be| will be)|make (?:it|that)"
    r"|that's|makes|of us|just|only|now|actually|instead|for|party|group|family of|change"
    r"|in total|down to|up to|headcount|update"
)
_PERSON = r"adults?|people|persons?|travell?ers?|guests?|of us|friends?|grown-?ups?"
_CHILD = r"child|children|kids?"
_SO_MANY_NOW = r"makes?(?: it| us)?(?: for)?|(?:headcount|party|group|number of \w+)(?: is)?(?: now| to)?"
_A_TOTAL = (
    rf"(?:{NUMBER}) (?:{_PERSON})(?! (?:is|are|has|have|\w+n'?t|can|needs?|wants?|\w+s)\b(?! (?:going|travell?ing"
    rf"|now)))"
    rf"|(?:we(?:'re| are|'ll be| will be)(?: now| only| just| going to be)?|of|{_SO_MANY_NOW})"
    r" (?:\d|two|three|four|five|six|seven|eight)"
    r"(?= now| in total|$|[,.])"
)
_ONLY_A_PARTY = rf"(?:(?:{NUMBER}|{COUNTED_PEOPLE}|and|aged?)\b\W*+)++"
_SO_MANY_MORE = (
    rf"(?:(?P<count>{NUMBER}) (?:more|extra|additional|fewer|less)|another|(?:add|remove|plus|minus"
    rf"|(?<=\+)) ?(?P<add>{NUMBER}))"
    rf" (?:(?P<child>{_CHILD})(?!\W+(?:aged?|\d))|{_PERSON})"
)
_SO_MANY_WHO = rf"(?P<count>{NUMBER}) (?:{_PERSON}) (?:fewer|less|more|(?:\w+ )?(?:{LEAVING}|{JOINING}))"
_NO_CHILDREN = (
    rf"(?:no|without(?: the| our)?) (?:{_CHILD})|(?:the|our|my) (?:kids|children) (?:\w+ )?(?:{LEAVING})"
    rf"|(?:leaving|(?:not|\w+n't)(?: be)? (?:bringing|taking)) (?:the|our|my) (?:kids|children)"
)
_ONLY_SO_MANY_CHILDREN = rf"(?:only|just)(?: \w+ing)? (?P<count>{NUMBER})(?: of (?:the|our|my))? (?:{_CHILD})"
_ONE_CHILD = r"(?:our|my|the) (?:eldest|oldest|youngest)|one of (?:the|our|my) (?:kids|children|boys|girls)"
_SOMEBODY_ELSE = (
    r"(?:(?:my|our) (?:\w+ )?)?(?!dog|cat|pet|it\b|that|who|nobody|i\b)[a-z-]+(?:'s| is| will be| has)?"
    r" (?:(?:also |now )?(?:joining|tagging along|coming (?:too|along|with us|as well))|(?:dropped|pulled) out"
    r"|can'?t (?:make it|come))\b.*"
)
_TWO_NAMED = (
    r"^(?:(?:our|my) friends )?(?!my|our|me\b)[a-z]+ and (?!i\b)[a-z]+ (?:are|will be) (?:joining"
    r"|coming (?:too|along|with))"
)
_NOBODY_MORE = (
    r" to (?:help|look after|mind|babysit)\b[^.]*|(?:(?<=of )|(?<=with ))the \w+ of (?=us)"
    r"|\w+'s (?=mum|mom|mother|dad|father|parents"
    r"|sister|brother|friend)|(?:one|two|both) of us (?:is|are) (?!com|go|travel|not|stay|out|now)\w+"
    r"|one of (?:the \w+ of )?us$"
    rf"|(?:one|two|both) of us (?=(?!{LEAVING})(?:can|has|have|need|do|use|eat))"
)
_AS_WE_ARE = r"we(?:'ve)? (?:have|got)|(?:travell?ing|going) with"
_AGES = (
    rf"(?:age[ds]?|(?:{_CHILD}|son|daughter|kiddo|boy|girl) (?:is|are)|s?he's|(?:kids|children)[a-z ]*[,:])"
    r" (\d\d?(?:(?:,| and) \d\d?)*)"
)
_BESIDES = r"coming|joining|extra|more|another|also|too|fewer|an? .*with us"
_WHO = rf"(?<!\w)(?=(?:my|our|the|{NUMBER}) )"


def party_fields(clause: Clause, request: Request) -> dict[str, str]:
    """A stated total counts for more than who joins or leaves, since a message often gives both."""
    clause = Clause(clause.text, re.sub(_NOBODY_MORE, "", _in_plain_words(clause.shape)))
    party = _total(clause, request) or _children_in_all(clause, request) or _after_coming_and_going(clause, request)
    party = _with_ages(clause, party or Party(request.adults, request.children, request.child_ages)) or party
    if party is None:
        return {}
    ages = f", aged {listed(map(str, party.ages))}" if party.ages else ""
    return {"adults": str(party.adults), "children": f"{party.children}{ages}" if party.children else ""}


def _with_ages(clause: Clause, party: Party) -> Party | None:
    """Ages that stand apart from their children: "our daughter is coming after all, she's 9"."""
    said = clause.has(_AGES, unless=r"TIME|LENGTH|when")
    ages = tuple(map(int, re.findall(r"\d+", said[1]))) if said else ()
    fits = ages and len(ages) == party.children and max(ages) < ADULT_AGE
    return Party(party.adults, party.children, ages) if fits else None


def _in_plain_words(shape: str) -> str:
    """As the reader of a request expects them, with an age beside its child."""
    aged = re.sub(
        r"(?: (?:is|are|will be|coming|joining|along|too|with|us))*, (\d\d?) (?:yrs?|years?) old",
        r" aged \1 with us",
        shape,
    )
    aged = re.sub(r"((?: (?:is|are|will be|coming|joining|along|too|as well|with|us))+)( aged \d\d?)$", r"\2\1", aged)
    aged = re.sub(r"^(?:his|her|their|our|my) (?:\w+'s )?\w+(?= aged (?:\d|1[0-7])\b)", "a child", aged)
    return re.sub(r"little (?:boy|girl)", "child", re.sub(r" \((?:an )?adult\)", "", aged))


def states_a_total(clause: Clause) -> bool:
    return bool(clause.has(rf"{_ALONE}|{_A_TOTAL}", unless=LEAVING))


def _total(clause: Clause, request: Request) -> Party | None:
    if clause.has(_ALONE):
        return Party(1)
    if with_me := clause.has(r"(?:it's|it is|it'll be|it will be|just|only)(?: just| only| now)? (me and .*)"):
        return _me_and(with_me[1], request)
    if with_me := clause.has(r"(?:just|only) (my \w+) and (?:me|i)"):
        return _me_and(f"me and {with_me[1]}", request)
    shape = re.sub(r"(?<=adults) plus", " and", clause.shape)
    if request.children:  # "three adults and our son" leaves the children as they were
        shape = re.sub(r"(?<=adults) and (?:our|my|the) (?:son|daughter|boy|girl|child|kid|little one)\w*", "", shape)
    parts = (Clause("", part) for part in re.split(r"[.;]|, so", shape))
    totals = (part.shape for part in parts if not part.has(rf"{JOINING}|{LEAVING}|more|extra|fewer|less"))
    text = Clause("", ", ".join(totals))
    if not (text.has(_A_TOTAL) and (text.has(rf"{_COUNTING}|^\W*\w+ adults") or text.is_just(_ONLY_A_PARTY))):
        return None
    counting = (
        rf"we(?:'re| are) (?:now|only|just|going to be)|(?:{_SO_MANY_NOW})(?= \w+(?:$| people| of us| adults| now| in))"
    )
    said = read_party(Words(re.sub(counting, "we are", text.shape)))
    if said.adults is None or ("adults" in said.assumed and not text.has("family of")):
        return None
    if said.adults == request.people and not (said.children or text.has(rf"adults?|{_CHILD}")):
        return Party(request.adults, request.children, request.child_ages)
    if said.children or text.has(rf"(?:just|only)|no (?:{_CHILD})") or said.adults <= request.children:
        return said
    adults = said.adults - (0 if text.has("adults?") else request.children)
    return Party(adults, request.children, request.child_ages)


def _children_in_all(clause: Clause, request: Request) -> Party | None:
    """ "So it's 2 kids", which leaves the adults as they were."""
    total = clause.has(
        rf"(?:it|that|there)(?:'s| is|'ll be| will be| makes)(?: now| going to be| just| only)?"
        rf" (?P<count>{NUMBER}) (?:{_CHILD})"
    )
    if not total or total["count"] in ("a", "an") or clause.has(rf"adults?|more|extra|{_CHILD} \w+ing"):
        return None
    count = count_of(total["count"]) or 1
    return Party(request.adults, count, request.child_ages[:count] if count >= request.children else ())


def _me_and(words: str, request: Request) -> Party | None:
    if (
        re.fullmatch(r"me and (?:the|my|our) (?:\w+ )?(?:kids|children|boys|girls)(?: now)?", words)
        and request.children
    ):
        return Party(1, request.children, request.child_ages)
    said = read_party(Words(words))
    return said if said.adults and not said.assumed else None


def _after_coming_and_going(clause: Clause, request: Request) -> Party | None:
    adults, children, ages = request.adults, request.children, request.child_ages
    is_heard = False
    parts = [Clause("", each.strip()) for each in re.split(r"[.;!]", clause.shape)]
    counts = [part for part in parts if part.is_just(rf"(?:(?:so|that's|it's|add|please) )*(?:{_SO_MANY_MORE})")]
    for part in counts if len(parts) == 2 and len(counts) == 1 else parts:  # "Gran is coming. One more adult"
        if part.has(_NO_CHILDREN):
            children, ages, is_heard = 0, (), True
        elif (only := part.has(_ONLY_SO_MANY_CHILDREN, unless=rf"{LEAVING}|more")) and part.has(JOINING):
            children, is_heard = count_of(only["count"]) or 1, True
            ages = ages if len(ages) == children else ()  # nobody said which of them
        elif who := _who(part):
            sign = -1 if part.has(rf"{LEAVING}|fewer|less|remove|minus") else 1
            is_restated = who.children and part.has(_AS_WE_ARE, unless=_BESIDES)
            if is_restated and who.children < children:  # "we have a daughter" does not deny the son
                continue
            adults += sign * (who.adults or 0)
            children = who.children if is_restated else max(children + sign * who.children, 0)
            ages = (who.ages if is_restated else (*ages, *who.ages))[:children]
            is_heard = True
    return Party(adults, children, ages) if is_heard else None


def _who(part: Clause) -> Party | None:
    """Those who join or leave, without the traveller."""
    if more := part.has(_SO_MANY_MORE):
        count = count_of(more["count"] or more["add"]) or 1
        return Party(0, count) if more["child"] else Party(count)
    if part.has(rf"an? (?:third|fourth|fifth|sixth|\d(?:rd|th)) (?:{_PERSON})") and part.has(JOINING):
        return Party(1)
    if part.has(_TWO_NAMED) and part.has(JOINING):
        return Party(2)
    if some := part.has(_SO_MANY_WHO):
        return Party(count_of(some["count"]) or 1)
    if part.has(r"(?:another|a) couple(?! of)") and part.has(JOINING):
        return Party(2)
    if part.has(_ONE_CHILD) and part.has(rf"{JOINING}|{LEAVING}"):
        return Party(0, 1)
    start = re.search(_WHO, part.shape) or re.match(r"(?=\w+(?:'s| is| are| will| can'?t))", part.shape)
    if not (
        start
        and part.has(
            rf"{JOINING}|{LEAVING}", unless=r"PLACE|DAY|for (?:lunch|dinner|drinks|coffee|\w+ day)|friendly|on the way"
        )
    ):
        return None
    people = re.sub(rf"(?:'s| is| are)? (?:{LEAVING})\b", " is coming", part.shape[start.start() :])
    said = read_party(Words(f"with {people}".replace("-in-law ", " ").replace("'s com", " is com")))
    adults = 0 if said.adults is None or "adults" in said.assumed else said.adults - (not part.has("adults?"))
    if adults or said.children:
        return Party(adults, said.children, said.ages)
    return Party(1) if part.is_just(_SOMEBODY_ELSE) else None
