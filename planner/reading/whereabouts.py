"""Places that are named for where someone is, which need not be where the trip goes: "my sister lives in Madrid"."""

import re
from dataclasses import replace

from planner.reading.cues import LIST_JOINS, THE, THEN
from planner.reading.lengths import UNITS
from planner.reading.mention import Mention
from planner.reading.people import CHILD, CHILDREN, COMPANION, FRIENDS, KIND, MY, PARENTS, PARTNER, WITH
from planner.reading.words import AND, Words, is_just, whole

_SOMEONE = (
    rf"(?:(?:{MY}|an?|the|some|\d) )?{KIND}(?:{PARTNER}|{COMPANION}|{PARENTS}|{FRIENDS}|{CHILD}|{CHILDREN}|family)"
)
_WHO = r"who|that|she|he|they|die|der|qui|que|che"
_IS = r"(?:'s|'re| is| are)"
_LIVES = r"liv(?:es?|ing)|work(?:s|ing)?|stud(?:y|ies|ying)|based|wohn\w+|habit\w+|viv\w+|mor\w+|woo?n\w+"
_IN = r"in|à|a|en|em"
_STILL = r"(?: (?:still|now|currently|also))?"
_DWELLS = rf"(?:{_IS}?{_STILL} (?:{_LIVES}) (?:{_IN}|near)|{_IS}{_STILL} (?:in|from))"
_CALLING_ON = r"visit\w*|see(?:ing)?|meet(?:ing)?|join(?:ing)?|stay\w* with|besuch\w*|voir|trovare"


def with_whereabouts_settled(words: Words, mentions: list[Mention]) -> list[Mention]:
    settled = list(mentions)
    for index, mention in enumerate(mentions):
        if mention.role in ("destination", "origin") and mention.matches:
            settled[index] = _settled(words, mention, settled[:index], mentions[index + 1 :])
    return settled


def _settled(words: Words, mention: Mention, earlier: list[Mention], later: list[Mention]) -> Mention:
    start = mention.span[0]
    others = [other for other in (*earlier, *later) if other.role == "destination" and not other.is_doubtful]
    if words.before(start, rf"{_SOMEONE} from{THE}") and mention.role == "origin":
        return replace(mention, role="home")  # it may be theirs alone, so any other origin comes first
    if words.before(start, rf"(?:and i are in|(?:i|we) (?:work|study) in){THE}"):
        return replace(mention, role="home") if others and not _leads_on(words, mention, later) else mention
    if words.before(start, rf"(?:(?:we|i)(?: first)? (?:met|studied|worked)|got (?:married|engaged)) in{THE}"):
        return replace(mention, role="aside") if others else mention
    stated = words.before(start, rf"(?:{_SOMEONE}(?:,? (?:{_WHO}))?|she|he|they){_DWELLS}{THE}") or words.before(
        start, rf"{_SOMEONE},? (?:{_WHO}) in"
    )
    person = stated or words.before(start, rf"{_SOMEONE} in{THE}")
    if person is None:
        return mention
    is_visited = words.before(person.start(), rf"{_CALLING_ON}|(?:{THEN}|to)") or any(
        words.find(rf"(?:{_CALLING_ON}) (?:her|him|them)")
    )
    if is_visited or not others:
        return mention if words.before(start, rf"from{THE}") else replace(mention, role="destination")
    has_a_turn = (earlier or not stated) and _has_its_own_turn(words, person, earlier)
    if has_a_turn or (not stated and _leads_on(words, mention, later)):
        return replace(mention, role="destination")
    if stated and words.before(person.start(), WITH):
        return replace(mention, role="aside", is_a_companions=True)
    return replace(mention, role="destination", is_someones=True)


def _has_its_own_turn(words: Words, person: re.Match[str], earlier: list[Mention]) -> bool:
    """As in "Rome, then a weekend with my aunt in Naples"."""
    lead = words.plain[earlier[-1].span[1] if earlier else 0 : person.start()]
    if not words.before(person.start(), WITH):
        return False
    opening = rf"(?:.*(?:[,;.]|\b{AND}\b))" if earlier else ""
    return bool(whole(THEN).search(lead)) or is_just(rf"{opening}[^,;.]*(?:{UNITS}|weekend) (?:{WITH})", lead)


def _leads_on(words: Words, mention: Mention, later: list[Mention]) -> bool:
    """It heads a list of stops, or has a length of its own or after it."""
    if words.after(mention.span[1], rf"(?:for |\(|{AND} )\w+ (?:{UNITS})|\w+ (?:{UNITS})\b(?! in)"):
        return True
    gap = words.plain[mention.span[1] : later[0].span[0]] if later else ""
    is_listed = bool(later) and is_just(LIST_JOINS, gap) and (gap.strip() != "," or len(later) > 1)
    return is_listed or bool(whole(THEN).search(gap))
