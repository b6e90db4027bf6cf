"""The adults who are named rather than counted: "with my wife", "me and 3 friends", "plus grandma"."""

import re
from dataclasses import dataclass

from planner.reading.counts import COUNT, count_of
from planner.reading.everyday import EVERYDAY_WORDS, FUNCTION_WORDS
from planner.reading.people import (
    ADULTS,
    CHILD,
    CHILDREN,
    COMPANION,
    FRIENDS,
    KIND,
    ME,
    MY,
    PARENTS,
    PARTNER,
    PEOPLE,
    WITH,
)
from planner.reading.words import AND, LETTERS, Words, is_just

_CALLING_ON = r"visit\w*|see(?:ing)?|meet(?:ing)?|stay(?:ing)? with|without|leav(?:e|ing)|away from"
_STAYS_BEHIND = (
    r"(?:(?:is|are|will be) )?(?:(?:isn'?t|aren'?t|not|can'?t|cannot|won'?t)(?: be)? (?:com|join|go|mak)(?:e|ing)?"
    r"|stay(?:s|ing)? (?:at home|home|behind|with)|at home)"
)
_LIVES_ELSEWHERE = r"(?:who )?(?:lives?|studies|works) (?:in|there)"


@dataclass
class Companions:
    count: int = 0
    is_with_me: bool = False  # the writer comes on top: "with 3 friends" is four, "3 friends" three
    on_top: int = 0  # of a number that was given: "2 adults plus my mum"
    apart: int = 0  # neither a partner nor listed with the writer, so a number may leave them out


def strike_out_absent(words: Words, from_afar: bool) -> None:
    """Those who are visited or stay behind. With `from_afar`, living elsewhere does not keep a companion away."""
    for absent in words.find(rf"(?:{PARTNER}|{COMPANION}|{PARENTS}|{CHILD}|{CHILDREN})"):
        comes_along = from_afar and words.before(absent.start(), rf"(?:{WITH})(?: \w+){{0,3}}")
        is_away = words.after(absent.end(), _STAYS_BEHIND if comes_along else f"{_STAYS_BEHIND}|{_LIVES_ELSEWHERE}")
        if is_away or words.before(absent.start(), rf"(?:{_CALLING_ON}) (?:{MY})"):
            words.take(absent.span())


def read_companions(words: Words) -> Companions:
    company = Companions()
    is_on_top = is_listed = False
    one = rf"{COMPANION}|{PARTNER}|(?:adult|grown[ -]up) (?:son|daughter)"
    seen = set()
    for match in words.find(
        rf"(?:(?P<my>{MY}) )?(?:(?P<count>{COUNT}) )??(?:of my )?{KIND}(?P<who>{one}|{PARENTS}|{FRIENDS})(?:'s)?"
    ):
        who, number = match["who"], count_of(match["count"])
        is_mine = match["my"] or is_just(MY, match["count"] or "")
        start = match.start() if is_mine or number else words.widened(match.span("who"), before=KIND + "(?<= )")[0]
        lead = words.before(start, rf"(?:{WITH}|(?:{ME}) ?(?:{AND}|,))(?: the)?")
        is_in_the_list = words.before(start, rf"{AND}|\w+,") and (company.count or is_just(PARTNER, who))
        is_on_top = is_on_top or _follows_a_count(words, start)
        is_listed = is_listed or bool(
            words.before(start, rf"(?:{ME}) ?(?:{AND}|,)") or words.after(match.end(), rf"{AND} (?:{ME})")
        )
        is_joined = (
            lead or is_on_top or words.after(match.end(), rf"(?:, (?:my )?\w+){{0,4}}(?:,? ?{AND} (?:{ME})|, me)")
        )
        if words.after(match.start("who"), rf"(?:{CHILD})"):  # "my brother (9)"
            continue
        if who in seen or words.before(start, rf"{_CALLING_ON}|by|from"):
            continue
        if is_just(FRIENDS, who) and not number:
            continue
        if (
            is_joined
            or is_in_the_list
            or (is_mine and is_just(PARTNER, who))
            or (number and number > 1)
            or (is_mine and words.before(start, "for"))
        ):
            seen.add(who)
            heads, is_partner = number or (2 if is_just(PARENTS, who) else 1), is_just(PARTNER, who)
            company.count += heads
            company.is_with_me |= bool(is_joined) or is_partner or bool(is_mine and number)
            company.on_top += heads if is_on_top and not is_partner else 0
            company.apart += heads if company.is_with_me and not (is_on_top or is_listed or is_partner) else 0
            words.take((start, match.end()))
    return _with_other_companions(words, company)


def _with_other_companions(words: Words, company: Companions) -> Companions:
    """Companions who are given by first name or as a number: "Anna and I", "me, Tom and Priya", "me + 2"."""
    for match in words.find(rf"me((?:, {LETTERS}){{1,8}},? (?:and|&) {LETTERS})"):
        names = [name for name in re.findall(LETTERS, words.typed(match.span(1))) if name != "and"]
        if all(name.istitle() and name.lower() not in FUNCTION_WORDS | EVERYDAY_WORDS for name in names) and (
            not words.before(match.start(), r"just|only|take|show|for")
        ):
            words.take(match.span())
            company = Companions(company.count + len(names), is_with_me=True)
    for match in words.find(
        rf"({LETTERS}) (?:and|&) (?:i|me)(?= (?:are|will|would|want)|[,.]| ?\0)|(?:me and|with my friend) ({LETTERS})"
    ):
        name = words.typed(match.span(match.lastindex or 0))
        is_a_name = name.istitle() and (match[2] or words.before(match.start(), r"^|for|\w*[.!]"))
        if is_a_name and not company.count:
            company = Companions(1, is_with_me=True)
    for match in words.find(r"(?:me|myself) ?(?:\+|plus) ?(\d\d?)(?= ?(?:[,.;]|$|\0|to|for|in))|(?:my|a) plus[ -]one"):
        words.take(match.span())
        company = Companions(company.count + int(match[1] or 1), is_with_me=True)
    return company


def _follows_a_count(words: Words, position: int) -> bool:
    counted = rf"\w+ ?(?:{PEOPLE}|{ADULTS})|couple"
    children = rf"(?:,? ?(?:{AND} ?)?\w+ (?:{CHILD}|{CHILDREN})(?: ?\([^)]*\))?)?"
    return words.before(position, rf"(?:{counted}){children},? ?{AND}") is not None
