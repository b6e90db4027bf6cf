"""Whether the traveller is for or against a place, by counting the words around it that turn the sense.

"Don't want" turns once and "don't want to miss" twice. A word that is not listed here leaves the stance unknown, so
"we don't need tickets for it" is not against it.
"""

import re
from collections.abc import Iterator
from typing import Literal

from planner.talk.clause import Clause
from planner.talk.hearing.verbs import ADD, REMOVE

Stance = Literal["for", "against", ""]

_WORDS = {
    "wish": (
        rf"{ADD}|added|included|(?:put|pop|stick|chuck|fit|squeeze|slot|work|bring|tack)(?: on)?|yes to|want(?:s|ed)?"
        rf"|wish|opt|for us|wanna|needs?|must|gotta|(?:would|d|will|ll) (?:really |absolutely )?(?:like|love|enjoy)"
        rf"|fanc(?:y|ies)|keen|hoping|dying|desperate|eager|excited|begging|cares?|bother(?:ed|ing)?|fussed"
        rf"|interest(?:ed|s)?|appeals?|desire|feel like|fan|plan|(?:have|got|make|find|a) (?:time|room|slot) for|let s"
        rf"|make sure|book us|take us|happening|be (?:nice|great|lovely|good|fun|cool|amazing)|top of|point"
    ),
    "visit": r"see(?:ing)?|visit(?:ing)?|do(?:ing)?|go(?:ing)?|try|check out|climb|tour|explore|stop|get to",
    "away": (
        rf"{REMOVE}|(?:skipp|dropp|remov|cutt|ditch|scrapp|cancell?|delet)(?:ing|ed)|(?:taken|come) (?:out|off)|minus"
        rf"|gone|out|off|away|nah|nope|no thanks|no more"
    ),
    "loathing": r"avoid|hates?|dislikes?|can t stand|against|without",
    "not": r"not|no longer|no|never|zero|nobody|neither|none|cannot|\w+n t|(?:do|ca|wo|does|is|are)nt",
    "glue": (
        r"i|im|id|ive|we|us|me|my|our|you|he|she|wife|husband|partner|boys|girls|children|kids|son|daughter|one|both"
        r"|the|a|an|that|this|it|to|of|for|in|into|on|at|by|about|with|from|there|m|re|s|d|ll|ve|am|is|are|be|been|have"
        r"|has|got|get|give|take|leave|cross|knock|make|find|can|could|should|would|will|gonna|rather|prefer|think"
        r"|decided|please|also|too|just|really|honestly|actually|definitely|absolutely|totally|particularly|simply|even"
        r"|much|so|very|all|any|anymore|always|still|now|big|happy|fine|glad|way|like|idea|slot|trip|day trip|list"
        r"|itinerary|schedule|somewhere|after all|as well|altogether|completely|entirely|though|live|DAY|PART|TIME|TOWN"
    ),
}
_KINDS = {kind: re.compile(words) for kind, words in _WORDS.items()}
_LONGEST_PHRASE = 3  # words
_A_REASON = r"\W*(?:as|given|it|its|too|tbh|lol|sorry|thanks|any ?more|at all|after all|again|thing|stuff)\b"
_DONE = r" (?:(?:skipp|dropp|remov|ditch|scrapp|cancell?|delet|add|includ)ed|taken)\b"
_GOING_SOMEWHERE = r"(?<!gone )(?<!opt )\b(?:off|out|away) (?:to|at|on|from|in) (?<!miss out on )"
_A_LIST = r"PLACE(?:(?:(?:,| and| or| &|, and|, or| \+) (?:the |also )*PLACE)+(?<!, the PLACE))?"
_IDIOMS = (
    (r"(?:the|our|my) plan|this time", "trip"),
    (r"(?<=go )out|(?<=going )out", ""),
    (r"(?<=no )(?=time for|room for)", "have "),
    (r"(?:(?<=to )|(?<=t ))miss|a (?:miss|pass)$", "drop"),
    (r"do away with|(?:can|has to|have to|got to|gotta|must|should|needs? to)(?: all| both)? go$", "drop"),
)


def stances(clause: Clause) -> list[Stance]:
    """One for each place that the clause names."""
    found: list[Stance] = []
    for places in re.finditer(_A_LIST, clause.shape):
        lead = re.split(r"PLACE|[,;]| but | and | - ", clause.shape[: places.start()])[-1]
        tail = re.split(r"PLACE|[,;](?! ?(?:no|nah)\W*$)| but | and ", clause.shape[places.end() :])[0]
        found += [_stance(lead, tail)] * places[0].count("PLACE")
    return found


def _stance(lead: str, tail: str) -> Stance:
    before, after = list(_kinds(lead)), list(_kinds(tail))
    if "" in before or re.search(_GOING_SOMEWHERE, lead):
        return ""
    if "" in after and "not" in before and not re.match(_A_REASON, tail):  # "we don't want to see it in the rain"
        return ""
    if "" in after or re.search(r"not (?:\w+ ){0,2}[A-Z]", tail):
        after = []
    kinds = [*before, *after]
    is_history = re.search(_DONE, lead) or ("wish" not in kinds and re.search(rf"(?<! be){_DONE}|gone", tail))
    is_only_seen = "wish" not in kinds and re.search(
        r"(?:n'?t|(?<!rather )not) (?:\w+ly |even )?(?:see|find|get to) ", lead
    )
    is_a_bare_no = re.fullmatch(r" ?no (?:to )?(?:the )?|not the ", lead) or re.fullmatch(r"\W*no", tail)
    if is_history or is_only_seen or not (is_a_bare_no or {"wish", "visit", "away", "loathing"} & set(kinds)):
        return ""
    return "against" if (kinds.count("not") + kinds.count("loathing") + ("away" in kinds)) % 2 else "for"


def _kinds(words: str) -> Iterator[str]:
    """Of each word or phrase in turn, ending with a blank at the first that is unknown."""
    rest = " ".join(re.findall(r"[^\W_]+", words))
    for idiom, meaning in _IDIOMS:
        rest = re.sub(rf"\b(?:{idiom})\b", meaning, rest)
    left = rest.split()
    while left:
        phrases = ((size, " ".join(left[:size])) for size in range(_LONGEST_PHRASE, 0, -1))
        known = ((size, kind) for size, phrase in phrases for kind, words in _KINDS.items() if words.fullmatch(phrase))
        size, kind = next(known, (len(left), ""))
        yield kind
        left = left[size:]
