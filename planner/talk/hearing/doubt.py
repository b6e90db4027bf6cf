"""Whether words that could change the trip are meant to. The readers find cues; this asks who says what of whom."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from planner.talk.calendar import SMALL_NUMBER
from planner.talk.clause import Clause
from planner.talk.hearing.accounting import Reading, has_idle_negation, is_accounted_for, is_filling
from planner.talk.hearing.company import Company
from planner.talk.hearing.stance import stances
from planner.talk.hearing.verbs import ORDER, REMOVE
from planner.talk.revising.party import JOINING, LEAVING, states_a_total
from planner.talk.spotting import is_everyday
from planner.talk.tools.days import ShelterDay
from planner.talk.tools.keeping import Undo
from planner.talk.tools.request import ChangeRequest
from planner.talk.tools.stops import RemoveStop
from planner.talk.tools.tool import Tool

Standing = Literal[
    "meant",  # it is made
    "unclear",  # it is offered, as not all of it is understood
    "unsure",  # it is offered, as it is hedged
    "past",  # it is left alone, though "we got a bonus" is news
    "aside",  # it is left alone, as it is denied or about another trip
]

_DENIAL = (
    r"(?:not|never|\w+n'?t|nobody|no one)(?: \w+ly| ever)? (?:say(?:ing)?|said|ask(?:ing|ed)?|tell(?:ing)?|told"
    r"|suggest(?:ing|ed)?|mean(?:t)?|agreed?)(?! no)|not (?:that|like|as if) (?:i|we)"
)
_AGAINST_IT = (
    rf"(?:nobody|no one|never|(?<!why )not|\w+n'?t|no (?:way|reason|point)|mad|crazy|silly|shame|pity|sad|hate|refuse"
    rf"|wrong|mistake|hard)(?: [\w']+){{0,3}} (?:to |(?<=should )|(?<=would )|(?<=will )|(?<=we )|(?<=i ))(?:{REMOVE})"
    r"(?= (?:the )?(?:PLACE|TOWN))"
)
_ANOTHER_TIME = (
    r"(?:last|next|another|some other|previous|future) (?:\w+ )?(?:year|time|summer|winter|spring|autumn|christmas|trip"
    r"|holiday|vacation|visit)|ago|back then|used to|(?:one|some) ?day (?:i|we)|someday|in (?:19\d\d|20[01]\d|202[0-6])"
    r"|(?:always|ever|have|ve) (?:wanted|dream\w+)"
    r"|when (?:i|we) (?:was|were|went|lived|visited|did|retire)|as a (?:kid|child|student|teen\w*)|growing up"
    r"|(?:would|should|could)(?:'ve| have) \w+(?:ed|ne|en)"
)
_NOT_NOW = (
    r"(?<!for )next (?:year|time)|eventually|(?:when|once|after|as soon as) (?:i|we|my \w+|s?he|they)"
    r" (?:tell|say|confirm|know|hear|decide|check|ask|agree)s?"
)
_AT_HOME = (
    r"(?<!stay )(?<!staying )(?<!kids )at home|(?:to|at|from) (?:work|the office|school)|commut\w+|usually|normally"
)
_PAST = (
    r"(?:was|were)(?:n'?t)?(?! (?:hoping|planning|raised|cut))|went(?! up| down| vegan| veg\w+)|flew|^it \w+ed|got by"
    r"|took|ate|drove|(?:i|we|he|she|they) (?:(?!(?:decid|ne|agre|chang|want|realis|realiz|extend|sprain|twist|injur"
    r"|rais|increas|lower|add|turn|switch|stopp|invit|rop)ed)\w+ed|did|had(?! enough| better)|spent|saw|got to)"
)
_SUPPOSING = (
    rf"^\w+ing\b.* would(?! be (?:\w+ )?(?:great|nice|lovely|good|better|perfect))|imagine|hopefully|with luck"
    rf"|one of these days|(?:love|like|wants?) to come but|pretend|in theory|ideal world|say (?:we|i)|assuming"
    rf"|would mean|'d mean|(?:i|we|you|one)(?:'d| would(?:n'?t)?| could| may)(?: \w+ly| always| never| just"
    rf"| even)? (?:{ORDER}|go|do|be|see|afford|fly|have(?! to))|may (?:be )?(?:com|join)\w*|possibly|probably"
    rf"|potentially|tempting|an option"
)
_REPORTING = (
    r"according to|apparently|supposed(?:ly)?(?! to (?:rain|pour|be wet|snow))|(?<!, )(?<!let's )(?<!to )say|tells?"
    r"|calls?|claims?|recommends?|reckon|(?<!\bi )(?<!we )(?<!n't )(?<!nt )think(?= (?:we|you|it)\b)|advises?|advice"
    r"|rumou?r|(?:i|we)(?:'ve)? (?:hear|read)"
)
_OPINION = (
    r"overrated|boring|dull|tourist trap|a waste|rip[ -]?off|worth|awful|terrible|(?:looks|sounds|seems) \w+$"
    r"|(?:are|is) (?:\w+ )?(?:better|best|nicer|great|amazing|lovely|the worst|cheaper|faster)"
)
_VERB = (
    rf"am|is|are|was|were|has|have|had|does|do|did|will|would|can|cannot|could|should|must|\w+n'?t"
    rf"|(?<=\w')(?:s|re|ll|ve|d)|(?:{ORDER}|want|need|like|love|hate|prefer|enjoy|eat|go|get|look|seem|feel|cost|avoid"
    rf"|come|travel|fly|drive)e?s?"
)
_BETTER_THEN = r"(?:the )?PLACE (?:would )?(?:(?:work|suit|fit)s?|be)(?: for| us| me)* better[a-z ]*(?: DAY| PART)+"
_SAID_WITH_A_NOT = r"walk\w*|stairs|steps|hills|eat|stand|need to be"
_RULED_OUT = (
    r"(?:out of the question|not an option|impossible|not possible|not going to happen)$"
    r"|^\w+ (?:more|extra) \w+ (?:is|seems|feels) (?!fine|good|great|perfect|what|ok)\w+"
)
_A_LONG_TAIL = r"PLACE (?:\w+ ){3}.*"
_ANYBODY = r"(?<!\d )(?:some|most|many|other|lots of|a lot of|^) ?(?:people|folks?)|they|some(?:one|body)(?! in| of)"


@dataclass(frozen=True)
class Setting:
    """What a clause cannot show by itself."""

    read: Reading
    company: Company
    who: str  # whom it is about, if not the traveller
    has_joined: bool  # somebody has, earlier in the message
    is_a_demand: bool


def standing_of(clause: Clause, tools: Sequence[Tool], setting: Setting) -> Standing:
    if any(isinstance(tool, Undo) for tool in tools):
        return "meant"
    if clause.is_just(rf"make (?:it|that) (?:{SMALL_NUMBER})") and not setting.has_joined:  # people, nights or hours
        return "unclear" if re.search(r"hour|minute", setting.company.message) else "unsure"
    if clause.is_just(_BETTER_THEN):
        return "meant"
    if standing := _by_its_frame(clause, tools):
        return standing
    if setting.who and (standing := _of_a_person(clause, setting)) != "meant":
        return standing
    if not (setting.who or setting.is_a_demand) and Clause("", subject_of(clause)).has(_ANYBODY):
        return "unsure"
    if not any(tool.action for tool in tools) or (any(stances(clause)) and clause.has("i|we", unless=_A_LONG_TAIL)):
        return "meant"  # a stance is known only when every word before the place is
    if has_idle_negation(clause, setting.read):
        return "unclear" if clause.has(_SAID_WITH_A_NOT) else "unsure"
    is_a_fragment = not subject_of(clause)
    is_plain = setting.is_a_demand or is_accounted_for(clause, setting.read, setting.who, is_a_fragment=is_a_fragment)
    return "meant" if is_plain else "unclear"


def _by_its_frame(clause: Clause, tools: Sequence[Tool]) -> Standing | None:
    """An order stands, but not what is denied, remembered, supposed, reported or only thought."""
    is_a_removal = any(isinstance(tool, RemoveStop) for tool in tools)
    if clause.has(_DENIAL):
        return "aside"
    if clause.has(rf"{_AGAINST_IT}|{_RULED_OUT}"):
        return "unsure"
    if clause.opens(r"\w+ing (?:the )?(?:PLACE|TOWN).* (?:is|was|seems)"):  # "adding Pisa is such a cliché"
        return "unsure"
    if clause.opens(rf"(?:{ORDER})(?! \w+ (?:is|are|was)\b)|PLACE\W+(?:{ORDER})$"):
        return "unsure" if clause.has(_NOT_NOW) else "meant"
    if is_a_removal and clause.has(r"already|no need|again|PLACE(?: can wait)? for \w+ \w+$"):
        return "meant"
    if clause.has(_ANOTHER_TIME, unless=r"(?:for|on|in) (?:\w+ )?future trips?|remember|for next time"):
        return "unclear" if is_a_removal else "aside"
    if any(isinstance(tool, ChangeRequest | ShelterDay) for tool in tools) and clause.has(_PAST, unless=LEAVING):
        return "past"
    if clause.has(rf"you(?:'re| are)|{_SUPPOSING}|{_REPORTING}|{_AT_HOME}"):
        return "unsure"
    return "unsure" if _is_an_opinion(clause, is_a_removal) else None


def is_said_plainly(clause: Clause) -> bool:
    return _by_its_frame(clause, ()) in (None, "meant")


def _is_an_opinion(clause: Clause, is_a_removal: bool) -> bool:
    if is_a_removal and clause.has(r"been|seen|saw|visited|done|did", unless=r"not|\w+n'?t|no"):
        return True
    return bool(clause.has(_OPINION, unless=rf"i|we|us|DAY|TIME|PART|LENGTH|instead|{ORDER}"))


def _of_a_person(clause: Clause, setting: Setting) -> Standing:
    company, who, has_joined = setting.company, setting.who, setting.has_joined
    if states_a_total(clause):
        return "meant"
    if clause.has(LEAVING):
        return "meant" if company.can_lose(who, clause) else "unsure"
    if clause.has(JOINING, unless=r"we(?:'ve| now| also)? (?:have|got) \w+ (?:friend|neighbou?r)s? (?:in|who)"):
        return "meant"
    if company.has_absentee and not has_joined:
        return "aside"
    return "meant" if company.includes(who, has_joined=has_joined) else "unsure"


def subject_of(clause: Clause) -> str:
    """The words before the first verb. A fragment or an order has none."""
    verb = clause.has(rf"(?<!our )(?<!my )(?<!the )(?:{_VERB})")
    return clause.shape[: verb.start()].strip(" '") if verb else ""


def name_in(clause: Clause) -> str:
    """ "Sarah is vegan", where the subject is somebody's name."""
    subject = subject_of(clause)
    is_a_name = subject.isalpha() and subject.islower() and not is_everyday(subject) and subject.title() in clause.text
    return subject if is_a_name and not is_filling(subject) else ""
