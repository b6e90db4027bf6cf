"""Spending less or more, money spent, and conversions."""

import re

from planner.atlas.countries import country, country_by_demonym
from planner.reading.counts import count_of
from planner.reading.currencies import currencies_called
from planner.talk.clause import SUM, Clause
from planner.talk.revising.period import stretch
from planner.talk.tools.keeping import NoteExpense
from planner.talk.tools.money import Convert, Costs, CutCosts, Upgrade
from planner.talk.tools.tool import Tool

_PERCENT = r"(\d+(?:\.\d+)?|five|ten|fifteen|twenty(?:[ -]five)?|thirty|forty|fifty) ?(?:%|per ?cent)"
_SHARES = {"half": "50%", "a third": "33%", "a quarter": "25%", "a fifth": "20%", "a tenth": "10%"}
_A_SUM = r"[$€£¥]? ?(?:\d[\d,.]*\d\d|\d ?k)"
_LESS = (
    rf"cheaper|less (?:expensive|money|costly)|economi[sz]e|to save$|(?:save|saving|shave|knock)\b.*(?:\d[\d,.]*\w*"
    rf"|hundred|thousand|grand|money|cash|a bit|a little|costs?|price)|spend less|too (?:expensive|pricey|dear|costly)"
    rf"|costs? too much|more affordable|(?:more|over) (?:than|what) .* (?:pay|spend)|(?:cut|reduce|lower|trim|bring|get"
    rf"|keep|drop|take|slash)\b(?! (?:us|me)\b).* (?:costs?|price|total|spend\w*|expenses|bill)"
    rf"|(?:cut|trim|take)(?: off)?(?: about"
    rf"| around| roughly| at least| another)? {SUM}"
    rf"(?= ?$| ?[$€£%]| (?:off|from|euros?|eur|usd|dollars|pounds)\b)|{_A_SUM}(?: \w+)? (?:less|too much"
    rf"|(?:in|of) savings|from the total|off)|(?:(?:reduce|trim|cut|lower)(?: it| this| things)?(?: down)? by"
    rf"|(?:it|this) down(?: by)?)(?: about)? {_A_SUM}|over (?:what (?:we|i) can afford|(?:our|my) budget)|for less$"
    rf"|tighten|find (?:some )?savings|(?:that's|it's|this is) (?:a bit |so |very |quite )?(?:pricey|steep|expensive)"
    rf"|(?:cut|reduce|trim) it by (?:half|a \w+)"
)
DOWN_TO_A_SUM = rf"(?:to|under|below|within) {SUM}"
_MORE = (
    r"upgrade|fancier|posher|more (?:luxur\w+|upmarket|upscale|premium|comfort\w*)|splash out|treat ourselves|splurge"
    r"|make it nicer"
)
_NICKNAMES = {"aussie": "AU", "oz": "AU", "kiwi": "NZ", "nz": "NZ", "sing": "SG", "hk": "HK"}
_OF_A_PEOPLE = re.compile(r"(?i)(?:(?<=\d )|(?<=\bin )|(?<=to ))([a-z]+)(?: dollars?| money|(?= in\b| to\b|\W*$))")
_INTO = re.compile(r"\b(?:in|to|into|many) ((\w+)(?: \w+)?|[$€£¥](?! ?\d))", re.IGNORECASE)


def read_spending(clause: Clause) -> list[Tool]:
    if spent := clause.has(r"(?:spent|paid)\b.*? (?:on|for) (?:the |a )?(.+)"):
        return [NoteExpense(amount=clause.sum, what=clause.typed(spent, 1))] if clause.amounts else []
    if clause.opens(r"(?:what|how much) (?:did|has|have)"):
        return [Costs()] if clause.has(r"saved?") else []
    percent = clause.has(_PERCENT)
    is_a_cut = clause.has(_LESS) or (percent and clause.has(r"cut|reduce|lower|less|off|down"))
    if is_a_cut and not (stretch(clause) or clause.has(rf"{DOWN_TO_A_SUM}|budget\b.* {SUM} less")):
        return [CutCosts(by=cut_wanted(clause))]
    return [Upgrade()] if clause.has(_MORE) else []


def cut_wanted(clause: Clause) -> str:
    if percent := clause.has(_PERCENT):
        return f"{count_of(percent[1]) or percent[1]}%"
    return clause.sum or next((share for words, share in _SHARES.items() if clause.has(words)), "")


def currency_wanted(clause: Clause) -> str:
    names = (name for found in _INTO.finditer(clause.text) for name in found.groups() if name)
    return next(filter(currencies_called, names), "")


def _with_codes(text: str) -> str:
    """ "100 Canadian" and "in Aussie dollars" name a currency by its people."""

    def code(said: re.Match[str]) -> str:
        owner = _NICKNAMES.get(said[1].lower()) or country_by_demonym(said[1])
        return country(owner).currency if owner and not currencies_called(said[0]) else said[0]

    return _OF_A_PEOPLE.sub(code, text)


def read_conversion(clause: Clause, *, is_asked: bool = False) -> list[Tool]:
    clause = Clause(_with_codes(clause.text), clause.shape)
    wanted = currency_wanted(clause)
    is_asked = is_asked or bool(wanted or clause.has(r"convert|local (?:money|currency)|worth"))
    if clause.amounts and is_asked and not clause.has("budget"):
        return [Convert(amount=clause.sum, to=wanted)]
    words = re.findall(r"[^\W\d]{3,}|[$€£¥]", clause.text)
    others = [word for word in words if word != wanted and currencies_called(word)]
    if clause.has(r"exchange rates?|conversion rate") or (others and (wanted or clause.has("worth$"))):
        return [Convert(amount=f"1 {others[0]}" if others else "", to=wanted or "".join(others[1:2]))]
    return []
