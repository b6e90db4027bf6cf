"""How the traveller likes to travel: diet, means, pace, style, hours, tastes, passport and budget."""

import re
from collections.abc import Iterable
from decimal import Decimal

from planner.reading import needs
from planner.reading.clock import LATE_RISERS_START, read_hours
from planner.reading.currencies import currencies_called, read_display_currency
from planner.reading.money import read_amount
from planner.reading.passports import read_passport
from planner.reading.tastes import LIKING, Tastes, is_about_a_theme, read_tastes
from planner.reading.words import Words
from planner.talk.calendar import time_called
from planner.talk.clause import SUM, Clause
from planner.trip.request import Request

SLOWER = (
    r"slow(?:er| down| it down| things down)|exhaust\w+|over(?:load|stuff|pack|book)ed|crammed|lighte[nr]|gentler"
    r"|easier|calmer|quieter|too (?:\w+ )?(?:busy|packed|full|much|rushed|tiring|hectic|intense|ambitious|heavy)"
    r"|ease (?:up|off)|(?:too many|fewer) (?:things|sights|stops|activities)|(?:more|some) (?:free|down|spare) ?time"
    r"|take it easy|go easy(?! on the)|down a (?:notch|gear)|(?:dial|tone|scale|rein|pare)(?: \w+)? (?:back|down|in)"
    r"|full[ -]on|pace is (?:too |a bit )*(?:fast|high|much)|days are (?:\w+ )?too long"
    r"|more time to (?:just )?(?:wander|relax|rest|breathe|ourselves|chill)"
    r"|(?:less|no|stop|(?:don'?t|not) (?:want|like)(?: to)?(?: be| feel)?) (?:rush|run|dash|hurr)\w*"
    r"|more (?:rest|breaks|relax\w+)|breathing (?:room|space)|do less|thin (?:\w+ )?out|(?:less|not so|not as) (?:busy"
    r"|packed|rushed|full|hectic|intense)"
)
FASTER = (
    r"(?:pack|fill) (?:the|my|our) days"
    r"|(?:pack|fit|squeeze|cram) (?:in more|more(?: \w+)? in\w*)|busier|fuller|faster pace|speed (?:it|things) up|fill"
    r"|(?:see|do) more(?=$|[,.]| each| every| per| on)|too (?:empty|light|slow|relaxed|quiet|sparse)"
    r"|(?:bit|looks|seems|is|pretty|quite|rather|very|feels) (?:empty|light|thin|sparse|bare)"
    r"|more (?:things|stops|to do)|(?:pack|cram) it(?: in| all in|$)|(?:fit|pack|cram) in as much"
    r"|more (?:sights|activities) (?:per|a|each) day|at least (?:four|five|six|[4-6]) (?:\w+ ){1,2}(?:a|per|each) day"
    r"|(?:less|(?:so|too) much) (?:down|free) ?time"
)
ENDING = (
    r"(?:back|home|done|finish\w*|end\w*|wrap\w*|bed|over|nothing|no|(?:in|at) (?:the|our) (?:room|hotel)|be in)\b[^.]*"
    r" (?:by|later than|after|past)"
    r"|(?:back|finish\w*|end\w*)\b[^.]* (?:at|before|for)|(?:not|\w+n'?t) (?:\w+ ){0,2}anything (?:after|past)"
)
STARTING = (
    r"(?:start\w*|begin\w*|out|up|lie[ -]ins?|sleep|nothing)\b[^.]* (?:at|from|after|before|until|till|than)"
    r"|(?:not|no|\w+n'?t)\b(?![^.]* (?:back|finish|end|home))[^.]* (?:before|until|till|earlier than)"
)
_SETTING_OFF = (
    r"(?:out (?:of )?the door|up and (?:out|about)|set(?:ting)? off|get going|head(?:ing)? out|start\w*|kick off) (?:by"
    r"|at|around) TIME|start is TIME|TIME (?:starts?|at the (?:very )?earliest)"
)
_NOT_OUT_AFTER = r"(?:not|never|\w+n'?t)\b[^.]* (?:out|up|walking|sightseeing) (?:after|past|beyond|later than)"
_LATE_RISING = (
    r"lie[ -]ins?|(?:later|lazier|slower) (?:starts?|PART)|start(?: the days?)? later|(?:hate|no|not) early"
    r"|sleep (?:in|late)|too early|(?:slow|lazy|late|leisurely) PART"
)
_NOT_EATING = (
    r"(?i)\b(?:(?:can'?t|cannot|do(?:es)?n'?t|do(?:es)? not|won'?t) (?:do|eat|have|touch|handle|tolerate|digest)"
    r"|(?:allergic|intolerant) to|avoids?|(?:given|gave) up|off|(?:stopped|quit) eating"
    r"|(?:neither|none) of us eats?)(?: any)?(?= (?:meat|gluten|dairy|lactose)\b)"
)
_NOT_THE_PACE = (
    r"(?:slow|lazy|relax\w+|chill\w*|packed|leisurely|intense) (?:breakfast|lunch|dinner|meal|start|PART|train|coffee"
    r"|walk\w*|stroll)\w*|(?<!\bwe )(?<!\bi )(?<!days )(?<!pace )(?:is|are|was|were|be|gets?|i've|we've|all) (?:\w+ )?"
    r"(?:slow|lazy|packed)$"
)
_WALKING_LESS = (
    r"(?:less|too much|minimal|minimi[sz]e|reduce|limit|cut down on)(?: the)? walking|walk less"
    r"|walking (?:down|to a minimum)|stroller|pushchair|pram|(?:knee|hip|ankle|back) (?:is playing up|hurts)"
    r"|(?:can'?t (?:do|manage|climb|handle)|struggles? (?:with|on)|not (?:good|great) (?:with"
    r"|on))(?: \w+){0,2} (?:stairs|steps|hills|walking|long walks)|(?:sprained|twisted|broken?|hurt) \w+ (?:ankle|foot"
    r"|leg|knee)|(?:avoid|no) long walks|(?:with|uses?|needs?) a (?:cane|stick|walker)|(?:knee|hip|foot) (?:surgery"
    r"|operation|replacement)"
)
_WANTING = (
    rf"{LIKING}|more|fewer|less|no|not|hates?|detest|loathe"
    r"|dislikes?|avoid|skip|drop|remove|cut|ditch|enough|too many|tired|sick"
    rf"|stop \w+ing|bore[sd]?|prefer|want|add|include|fans?|buffs?|nerds?|lovers?|foodies?|can'?t stand|without|focus"
    rf"|all about"
)
_DOTING = r"(?<!not )(?:mad|crazy|nuts|passionate) (?:about|on)|obsessed with|heavy on(?: the)?|big on"
_LEAVES_US_COLD = r"(?i)^(\w+(?: \w+)?) do(?:es)?(?:n'?t| not)(?: \w+ly)? (?:interest|appeal to|excite) (?:me|us).*"
_FOR_CHILDREN = (
    r"(?:stuff|things|activities|places|attractions)(?: to do)? (?:suitable )?for (?:the )?(?:kids|children)"
)
_TURNING_DOWN = (
    r"(?i)\b(?:detest|loathe"
    r"|stop (?:suggesting|adding|showing)(?: us| me)?|no more|too many|too much|enough(?: of)?"
    r"|(?:drop|remove|cut|ditch|skip|lose)(?: out| back on| down on)?(?: all| some)?(?: of)?(?: the)?)\b"
)
_CHOOSING_A_WAY = (
    r"no|not|never|only|prefer\w*|rather|instead|avoid|hate|terrified|afraid|scared|fear|by|without|stick to|want|take"
    r"|use|rent\w*|hir\w+|(?:is|are) out|sooner|driv\w+|everywhere|don'?t|won'?t|can'?t"
)
_BUDGET = (
    rf"budget|(?:hold|keep|stick)\b.* to|tops|stretch|afford|limit|cap|max\w*|spend|at most|under|below|within"
    rf"|no more than|ceiling|(?:up|down) to|(?:go|be|cost) (?:over|above|more than)|exceed|fit|(?:can do|go to) {SUM}"
    rf"|aim for|do it for|target|for everything|all[ -]in|in total|working with|(?:only|we|i) (?:have|got|manage|do"
    rf"|go to)|(?:we|i)'ve got"
)


FOR_A_PART = (
    r"PLACE|DAY|(?:per|a) night|meals?|lunch(?:es)?|dinners?|food|restaurants?|hotels?|rooms?|accomm?odation|tickets?"
    r"|flights?|souvenirs?|gifts?|shopping"
)
ALL_IN = r"includ\w+|cover\w*|total|overall|whole|everything|all[ -]in"
_A_SUM_TURNED_DOWN = rf"(?i)\b(?:from|not|instead of|rather than) {SUM}|{SUM}(?: \w+)? (?:is|was) (?:\w+ )?too \w+"
_PASSPORT_IS = r"passports?(?:'s| is| are) (\w+)"
_CURFEW = r"curfew|(?:finish|end|back|home)\b.* TIME (?:at the )?latest"
_LOWERING = r"less|lower|reduce|cut|decrease|drop|down"


def need_fields(clause: Clause, request: Request) -> dict[str, str]:
    fields: dict[str, str] = {}
    for read in (_budget, _hours, _diet, _ways, _pace, _manner, _papers):
        fields |= read(clause, request)
    return fields | _tastes(clause, request)


def _merged(old: Iterable[str], added: Iterable[str], taken: Iterable[str]) -> list[str]:
    return [value for value in dict.fromkeys((*old, *added)) if value not in set(taken)]


def _diet(clause: Clause, request: Request) -> dict[str, str]:
    if clause.has(
        r"(?:no|remove the|drop the|clear the) diet\w*|(?:we|i) (?:\w+ )?eat (?:anything|everything)"
        r"|^(?:we|i) (?:do )?eat meat"
    ):
        return {"diet": ""}
    if clause.has(r"fish but (?:no|not)(?: other| red)? meat"):
        return {"diet": ", ".join(_merged(request.diet, ["pescatarian"], ["vegetarian", "vegan"]))}
    wanted, refused = needs.DIETS.read(
        Words(re.sub(_NOT_EATING, "no", re.sub(r"(?<=m |e )GF\b", "coeliac", clause.text)))
    )
    if clause.has(r"no longer|any ?more|(?:neither|none) of us (?:is|are)") and not refused:
        wanted, refused = (), wanted
    return {"diet": ", ".join(_merged(request.diet, wanted, refused))} if wanted or refused else {}


def _ways(clause: Clause, request: Request) -> dict[str, str]:
    if clause.has(r"(?:until|till|before) (?:the )?(?:DAY|TIME)"):  # "we don't fly until Friday"
        return {}
    text = re.sub(r"(prefer (?!to )\w+) to(?= planes| flights| flying| trains| buses| driving)", r"\1 not", clause.text)
    wanted, refused = needs.read_modes(Words(re.sub(r"(?<!rather )\b(?:than|over)\b", "not", text)))
    if clause.has(r"terrified|petrified|frightened|get \w*sick") and not refused:
        wanted, refused = (), wanted
    is_allowed_again = clause.has(r"(?:is|are) (?:fine|ok|okay)|don'?t mind|happy to")
    if not (wanted or refused) or not (
        is_allowed_again or clause.has(_CHOOSING_A_WAY) or len(clause.shape.split()) < 3
    ):
        return {}
    by = request.travel_by if is_allowed_again or not wanted else wanted
    not_by = _merged(request.not_by, refused, wanted)
    return {"travel_by": ", ".join((*_merged(by, (), not_by), *(f"no {mode}" for mode in not_by)))}


def _hours(clause: Clause, request: Request) -> dict[str, str]:
    too_late = clause.first("TIME", after="" if clause.has(_CURFEW) else _NOT_OUT_AFTER)
    if curfew := time_called(too_late, is_late=True):
        return {"latest_end": f"{curfew:%H:%M}"}
    if len(clause.all("TIME")) == 1 and clause.has(_SETTING_OFF):
        return {"earliest_start": f"{time_called(f'morning {clause.when}'):%H:%M}"}
    if clause.has(r"days?\b.* from TIME (?:to|until|till) TIME"):
        first, last = clause.all("TIME")[:2]
        start, end = time_called(f"morning {first}"), time_called(last, is_late=True)
        return {"earliest_start": f"{start:%H:%M}", "latest_end": f"{end:%H:%M}"}
    start, end = read_hours(Words(re.sub(r"(?<=\d)\.(?=\d\d\b)", ":", clause.text)))
    ending, starting = clause.first("TIME", after=ENDING), clause.first("TIME", after=STARTING)
    end = end or time_called(ending, is_late=True)
    start = start or (time_called(f"morning {starting}") if starting != ending else None)
    start = start or (LATE_RISERS_START if clause.has(_LATE_RISING) else None)
    return {name: f"{at:%H:%M}" for name, at in (("earliest_start", start), ("latest_end", end)) if at}


def _pace(clause: Clause, request: Request) -> dict[str, str]:
    paces = list(needs.PACES.phrases)
    now = paces.index(request.pace)
    if clause.has(
        r"DAY|PLACE|too much (?:money|walking)|costs? too|\d\d\d+|\d+ ?k|grand|(?:eat|drink|pay|spend)\w* too much"
    ):
        return {}
    if clause.has(FASTER):
        return {"pace": paces[min(now + 1, len(paces) - 1)]}
    if clause.has(SLOWER):
        return {"pace": paces[max(now - 1, 0)]}
    named = needs.PACES.read(Words(clause.text))[0]
    return {"pace": named[0]} if named and not clause.has(_NOT_THE_PACE) else {}


def _manner(clause: Clause, request: Request) -> dict[str, str]:
    fields: dict[str, str] = {}
    if (styles := needs.STYLES.read(Words(clause.text))[0]) and not clause.has(
        r"cheape\w+|PLACE|DAY|budget\b.*\d\d+k?"
    ):
        fields["style"] = styles[0]
    purposes = needs.PURPOSES.read(Words(clause.text))[0]
    if purposes and clause.has(r"honeymoon|anniversary|romantic|(?:business|work|family) trip"):
        fields["purpose"] = purposes[0]
    wanted, refused = needs.MOBILITY.read(Words(clause.text))
    if wanted or refused or clause.has(_WALKING_LESS):
        fields["mobility"] = "" if refused or "full" in wanted else "limited"
    return fields


def _papers(clause: Clause, request: Request) -> dict[str, str]:
    currency = read_display_currency(Words(clause.text))
    if not currency and (
        named := clause.has(r"(?:currency to|switch to|show\b.* in|(?:it|prices|costs|everything|this) in|use) (\w+)")
    ):
        currency = next(iter(currencies_called(named[1])), None)
    fields = {"passport": read_passport(Words(re.sub(_PASSPORT_IS, r"\1 passport", clause.text))), "currency": currency}
    return {name: value for name, value in fields.items() if value}


def _budget(clause: Clause, request: Request) -> dict[str, str]:
    if clause.has(
        r"(?:no|remove the|forget the|drop the|ignore the|unlimited) budget(?! hotel| airline| (?:down )?(?:to|by)\b)"
        r"|money is no object"
    ):
        return {"budget": ""}
    if request.budget and (factor := _budget_factor(clause)):
        return {"budget": f"{round(request.budget.amount * factor)} {request.currency}"}
    text, shape = (re.sub(_A_SUM_TURNED_DOWN, "", words) for words in (clause.text, clause.shape))
    clause = Clause(text, shape, clause.marked)
    is_bare = clause.amounts and len(clause.shape.split()) <= len(clause.sum.split()) + 2
    if not clause.sum or not (is_bare or clause.has(rf"{_BUDGET}|make it {SUM}$|extra|another")):
        return {}
    if re.fullmatch(r"\d\d", clause.sum):  # an age or a count
        return {}
    amount = read_amount(clause.sum)
    is_a_count = not clause.amounts and (
        amount.value < 100 or clause.has(rf"{SUM} (?:days|nights|people|km|steps)|(?:in|of) 20\d\d")
    )
    if amount.is_for_a_part or is_a_count or clause.has(FOR_A_PART, unless=ALL_IN):
        return {}
    figure = rf"(?:{SUM}|(?:\w+ )?\w+ (?:hundred|thousand|grand))"
    if added := clause.has(rf"add ({SUM})(?: \w+)? (?:on)?to"):
        amount = read_amount(added[1])
    step = clause.has(
        rf"(?:by|another|extra|additional|add) {figure}|{figure}(?: \w+)? (?:more|extra|less)(?! days?| nights?"
        rf"| people)"
    )
    if step and request.budget and request.currency in (amount.currencies or [request.currency]):
        sign = -1 if clause.has(_LOWERING) else 1
        total: Decimal = request.budget.amount + sign * amount.total(request.people, len(request.dates))
        return {"budget": f"{total} {request.currency}"}
    return {} if step else {"budget": re.sub(r"(?i)^(?:[a-z']+ )*(?:to|of|is|afford) (?=\W?\d)", "", clause.sum)}


def _budget_factor(clause: Clause) -> Decimal | None:
    if percent := clause.has(r"budget (?:up |down )?(?:by )?(\d+) ?(?:%|per ?cent)"):
        return 1 + Decimal(percent[1]) / (-100 if clause.has(_LOWERING) else 100)
    if scaled := clause.has(r"(halve|double) (?:the|our|my) budget"):
        return Decimal(2) if scaled[1] == "double" else Decimal("0.5")
    return None


def _is_a_taste(typed: str) -> bool:
    return is_about_a_theme(typed) or all(map(is_about_a_theme, typed.split()))


def _tastes(clause: Clause, request: Request) -> dict[str, str]:
    if not clause.has(rf"{_WANTING}|{_DOTING}") or clause.has(rf"PLACE|DAY|{FASTER}"):
        return {}
    text = re.sub(
        _FOR_CHILDREN, "family activities", re.sub(r" for (?:me|us)\b", "", clause.text.replace("outdoorsy", "outdoor"))
    )
    text = re.sub(_LEAVES_US_COLD, r"no \1", text)
    words, tastes = Words(re.sub(_TURNING_DOWN, "no", re.sub(_DOTING, "love", text))), Tastes()
    for choices in (needs.DIETS, needs.PACES):
        choices.read(words)
    read_tastes(words, tastes)
    wishes, avoid = ([each for each in said if _is_a_taste(each)] for said in (tastes.wishes, tastes.avoid))
    liked, disliked = (*tastes.interests, *wishes), (*tastes.dislikes, *avoid)
    if not (liked or disliked):
        return {}
    return {
        "interests": ", ".join(_merged((*request.interests, *request.wishes), liked, disliked)),
        "dislikes": ", ".join(_merged((*request.dislikes, *request.avoid), disliked, liked)),
    }
