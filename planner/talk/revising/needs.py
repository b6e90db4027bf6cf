"""How the traveller likes to travel: diet, means, pace, style, hours, tastes, passport and budget."""

import re
from collections.abc import Iterable
from decimal import Decimal

from planner.reading import needs
from planner.reading.clock import read_hours
from planner.reading.currencies import currencies_called, read_display_currency
from planner.reading.money import read_amount
from planner.reading.passports import read_passport
from planner.reading.tastes import LIKING, Tastes, is_about_a_theme, read_tastes
from planner.reading.words import Words
from planner.talk.calendar import time_called
from planner.talk.clause import SUM, Clause
from planner.trip.request import Request

SLOWER = (
    r"slow(?:er| down| it down| things down)|too (?:\w+ )?(?:busy|packed|full|much|rushed|tiring|hectic|intense|crammed|ambitious|heavy)|exhaust\w+"
    r"|too many (?:things|sights|stops)|overloaded|crammed|lighte[nr]|gentler|easier|calmer|quieter|ease (?:up|off)|take it easy"
    r"|(?:more|some) (?:free|down|spare) ?time|more (?:rest|breaks|relax\w+)|breathing (?:room|space)|(?:less|not so|not as) (?:busy|packed|rushed|full|hectic|intense)"
    r"|fewer (?:things|sights|stops|activities)|do less|thin (?:\w+ )?out"
)
FASTER = (
    r"(?:pack|fit|squeeze|cram) (?:in more|more(?: \w+)? in\w*)|busier|fuller|faster pace|(?:see|do) more(?=$|[,.]| each| every| per| on)"
    r"|too (?:empty|light|slow|relaxed|quiet|sparse)|(?:bit|looks|seems|is) (?:empty|light|thin|sparse)|speed (?:it|things) up|more (?:things|stops|to do)|fill"
)
_WANTING = rf"{LIKING}|more|fewer|less|no|not|hates?|dislikes?|avoid|skip|drop|remove|cut|ditch|enough|too many|tired|sick|bored|prefer|want|add|include|fans?|buffs?|nerds?|lovers?|foodies?|can'?t stand|without|focus"
_CHOOSING_A_WAY = (
    r"no|not|n't|never|only|prefer\w*|rather|instead|avoid|hate|afraid|scared|fear|by|without|stick to|want|take|use|rent\w*|hir\w+"
    r"|driv\w+|everywhere|don'?t|won'?t|can'?t"
)
_BUDGET = r"budget|stretch|afford|limit|cap|max\w*|spend|at most|under|below|within|no more than|ceiling|(?:only|we|i) (?:have|got)|we've got|up to"


def need_fields(clause: Clause, request: Request) -> dict[str, str]:
    fields: dict[str, str] = {}
    for read in (_budget, _hours, _diet, _ways, _manner, _papers):
        fields |= read(clause, request)
    return fields | _tastes(clause, request)


def _merged(old: Iterable[str], added: Iterable[str], taken: Iterable[str]) -> list[str]:
    return [value for value in dict.fromkeys((*old, *added)) if value not in set(taken)]


def _diet(clause: Clause, request: Request) -> dict[str, str]:
    if clause.has(r"(?:no|remove the|drop the|clear the) diet\w*|eat (?:anything|everything)"):
        return {"diet": ""}
    wanted, refused = needs.DIETS.read(Words(clause.text))
    if clause.has(r"no longer|any ?more") and not refused:
        wanted, refused = (), wanted
    return {"diet": ", ".join(_merged(request.diet, wanted, refused))} if wanted or refused else {}


def _ways(clause: Clause, request: Request) -> dict[str, str]:
    wanted, refused = needs.read_modes(Words(clause.text))
    is_allowed_again = clause.has(r"(?:is|are) (?:fine|ok|okay)|don'?t mind|happy to")
    if not (wanted or refused) or not (
        is_allowed_again or clause.has(_CHOOSING_A_WAY) or len(clause.shape.split()) < 3
    ):
        return {}
    by = request.travel_by if is_allowed_again or not wanted else wanted
    not_by = _merged(request.not_by, refused, wanted)
    return {"travel_by": ", ".join((*_merged(by, (), not_by), *(f"no {mode}" for mode in not_by)))}


def _hours(clause: Clause, request: Request) -> dict[str, str]:
    start, end = read_hours(Words(clause.text))
    ending = clause.first(
        "TIME",
        after=r"(?:back|home|done|finish\w*|end\w*|wrap\w*|bed|over|nothing|no)\b[^.]* (?:by|than|after|past)|(?:back|finish\w*|end\w*)\b[^.]* (?:at|before)",
    )
    starting = clause.first(
        "TIME", after=r"(?:start\w*|begin\w*|out|up|lie[ -]ins?|sleep)\b[^.]* (?:at|from|after|before|until|till|than)"
    )
    end = end or (time_called(ending, is_late=True) if ending else None)
    start = start or (time_called(f"morning {starting}") if starting and starting != ending else None)
    if not start and clause.has(
        r"lie[ -]ins?|later (?:starts?|PART)|start(?: the days?)? later|(?:hate|no|not) early|sleep (?:in|late)|too early"
    ):
        start = read_hours(Words("late starts"))[0]
    return {name: f"{at:%H:%M}" for name, at in (("earliest_start", start), ("latest_end", end)) if at}


def _manner(clause: Clause, request: Request) -> dict[str, str]:
    fields: dict[str, str] = {}
    paces = list(needs.PACES.phrases)
    if clause.has(SLOWER) and not clause.has(r"too much (?:money|walking)|costs? too|too many (?!things|sights|stops)"):
        fields["pace"] = paces[max(paces.index(request.pace) - 1, 0)]
    elif clause.has(FASTER):
        fields["pace"] = paces[min(paces.index(request.pace) + 1, len(paces) - 1)]
    elif pace := needs.PACES.read(Words(clause.text))[0]:
        fields["pace"] = pace[0]
    if (style := needs.STYLES.read(Words(clause.text))[0]) and not clause.has(r"cheape\w+"):
        fields["style"] = style[0]
    if clause.has(r"honeymoon|anniversary|romantic|(?:business|work|family) trip"):
        fields |= {"purpose": purpose for purpose in needs.PURPOSES.read(Words(clause.text))[0][:1]}
    wanted, refused = needs.MOBILITY.read(Words(clause.text))
    if (
        wanted
        or refused
        or clause.has(
            r"(?:less|too much|minimal|minimi[sz]e|reduce)(?: the)? walking|walk less|(?:sprained|twisted|broken?|hurt) \w+ (?:ankle|foot|leg|knee)|can'?t (?:do|manage|climb) (?:stairs|steps)"
        )
    ):
        fields["mobility"] = "" if refused or "full" in wanted else "limited"
    return fields


def _papers(clause: Clause, request: Request) -> dict[str, str]:
    currency = read_display_currency(Words(clause.text))
    if not currency and (named := clause.has(r"(?:currency to|switch to|show\b.* in|use) (\w+)")):
        currency = next(iter(currencies_called(named[1])), None)
    fields = {"passport": read_passport(Words(clause.text)), "currency": currency}
    return {name: value for name, value in fields.items() if value}


def _budget(clause: Clause, request: Request) -> dict[str, str]:
    if clause.has(
        r"(?:no|remove the|forget the|drop the|ignore the|unlimited) budget(?! hotel| airline)|money is no object"
    ):
        return {"budget": ""}
    is_bare = clause.amounts and len(clause.shape.split()) <= len(clause.sum.split()) + 2
    if not clause.sum or not (is_bare or clause.has(rf"{_BUDGET}|make it {SUM}$|extra|another")):
        return {}
    amount = read_amount(clause.sum)
    is_a_count = not clause.amounts and (
        amount.value < 100 or clause.has(rf"{SUM} (?:days|nights|people|km|steps)|(?:in|of) 20\d\d")
    )
    if amount.is_for_a_part or is_a_count or clause.has("PLACE|DAY|per meal|per night|a night"):
        return {}
    step = clause.has(rf"(?:by|another|extra|additional|add) {SUM}|{SUM}(?: \w+)? (?:more|extra|less)")
    if step and request.budget and request.currency in (amount.currencies or [request.currency]):
        sign = -1 if clause.has(r"less|lower|reduce|cut|decrease|drop|down") else 1
        total: Decimal = request.budget.amount + sign * amount.total(request.people, len(request.dates))
        return {"budget": f"{total} {request.currency}"}
    return {} if step else {"budget": clause.sum}


def _tastes(clause: Clause, request: Request) -> dict[str, str]:
    if not clause.has(_WANTING) or clause.has(r"PLACE|DAY"):
        return {}
    words, tastes = Words(_as_tastes(clause.text)), Tastes()
    for choices in (needs.DIETS, needs.PACES):
        choices.read(words)
    read_tastes(words, tastes)
    wishes, avoid = ([each for each in said if is_about_a_theme(each)] for said in (tastes.wishes, tastes.avoid))
    liked, disliked = (*tastes.interests, *wishes), (*tastes.dislikes, *avoid)
    if not (liked or disliked):
        return {}
    return {
        "interests": ", ".join(_merged((*request.interests, *request.wishes), liked, disliked)),
        "dislikes": ", ".join(_merged((*request.dislikes, *request.avoid), disliked, liked)),
    }


def _as_tastes(text: str) -> str:
    """In a request, nobody says "drop the museums"; the readers know "no museums"."""
    turning_down = r"\b(?:no more|(?:drop|remove|cut|ditch|skip|lose)(?: out| back on| down on)?(?: all| some)?(?: of)?(?: the)?|too many|too much|enough(?: of)?)\b"
    return re.sub(turning_down, "no", text, flags=re.IGNORECASE)
