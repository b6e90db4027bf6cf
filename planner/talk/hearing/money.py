"""Spending less or more, money spent, and conversions."""

import re

from planner.reading.currencies import currencies_called
from planner.talk.clause import SUM, Clause
from planner.talk.revising.period import stretch
from planner.talk.tools.keeping import NoteExpense
from planner.talk.tools.money import Convert, Costs, CutCosts, Upgrade
from planner.talk.tools.tool import Tool

_PERCENT = r"\d+(?:\.\d+)? ?(?:%|per ?cent)"
_LESS = (
    r"cheaper|less (?:expensive|money|costly)|save(?! (?:it|this|the|that)\b)|saving|shave|knock|economi[sz]e"
    r"|spend less"
    r"|too (?:expensive|pricey|dear|costly)|costs? too much|more affordable"
    r"|(?:more|over) (?:than|what) .* (?:pay|spend)"
    r"|(?:cut|reduce|lower|trim|bring|get|keep|drop|take|slash)\b.* (?:costs?|price|total|spend\w*|expenses|bill)"
    rf"|(?:cut|trim|take)(?: off)?(?: about| around| roughly| at least| another)? {SUM}"
    r"(?= ?$| ?[$€£%]| (?:off|from|euros?|eur|usd|dollars|pounds)\b)"
    rf"|^(?:spend )?{SUM}(?: \w+)? less(?: please)?$"
)
_MORE = (
    r"upgrade|fancier|posher|more (?:luxur\w+|upmarket|upscale|premium|comfort\w*)|splash out|treat ourselves"
    r"|splurge|make it nicer"
)
_INTO = re.compile(r"\b(?:in|to|into|many) ((\w+)(?: \w+)?|[$€£¥])", re.IGNORECASE)


def read_spending(clause: Clause) -> list[Tool]:
    if spent := clause.has(r"(?:spent|paid)\b.*? (?:on|for) (?:the |a )?(.+)"):
        return [NoteExpense(amount=clause.sum, what=clause.typed(spent, 1))] if clause.amounts else []
    if clause.opens(r"(?:what|how much) (?:did|has|have)"):
        return [Costs()] if clause.has(r"saved?") else []
    percent = clause.has(_PERCENT)
    is_a_cut = clause.has(_LESS) or (percent and clause.has(r"cut|reduce|lower|less|off|down"))
    if is_a_cut and not (stretch(clause) or clause.has(rf"(?:to|under|below|within) {SUM}")):
        return [CutCosts(by=percent[0] if percent else clause.sum or ("50%" if clause.has("half") else ""))]
    return [Upgrade()] if clause.has(_MORE) else []


def read_conversion(clause: Clause) -> list[Tool]:
    names = (name for found in _INTO.finditer(clause.text) for name in found.groups() if name)
    wanted = next(filter(currencies_called, names), "")
    is_asked = wanted or clause.has(r"convert|local (?:money|currency)|worth")
    if clause.amounts and is_asked and not clause.has("budget"):
        return [Convert(amount=clause.sum, to=wanted)]
    words = re.findall(r"[^\W\d]{3,}|[$€£¥]", clause.text)
    others = [word for word in words if word != wanted and currencies_called(word)]
    if clause.has(r"exchange rates?|conversion rate") or (others and (wanted or clause.has("worth$"))):
        return [Convert(amount=f"1 {others[0]}" if others else "", to=wanted or "".join(others[1:2]))]
    return []
