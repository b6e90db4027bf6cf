"""Wishes that name what to change but not to what, or the other way round. They are asked about."""

from planner.talk.clause import Clause
from planner.talk.hearing.verbs import IT, ORDER
from planner.talk.tools.manners import Say
from planner.talk.tools.tool import Tool

_ALTERING = (
    r"chang\w+|adjust\w*|updat\w+|alter|amend|tweak|edit|revis\w+|different|mov\w+|shift\w*|rethink|fix|sort|wrong"
)
WHICH_AND_WHAT = Say(text="Which stop or day do you mean, and what should change?")
WHAT_TO = {
    "dates": "Which dates would you like?",
    "budget": "What should the budget be?",
    "party": "How many adults and children are coming?",
    "towns": "Which towns would you like, and for how many nights each?",
}
_QUESTIONS = {
    r"dates?|when we go": WHAT_TO["dates"],
    r"budget": WHAT_TO["budget"],
    r"party|(?:number of|how many) (?:people|us|travell?ers)|who'?s coming": WHAT_TO["party"],
    r"pace": "Would you like a relaxed, a moderate or a packed pace?",
    r"route|cities|towns|destinations?": WHAT_TO["towns"],
    r"times?|timing": "Which stop do you mean, and at what time?",
    r"one of the days|a day": "Which day do you mean, and what should change?",
    r"DAY": "What should be different about that day?",
    r"plan|itinerary|schedule|things|something": "What should be different: a stop, a day, the pace or the cost?",
}
_NOTHING_NAMED = rf"(?:{ORDER}|do|see|visit|can)(?: \w+)? (?:{IT}|those|the other(?: one| thing| place)?|the thing)"


def read_vague_wish(clause: Clause) -> list[Tool]:
    if clause.has(r"not|\w+n't|dont|cant"):
        return []
    if clause.has(_ALTERING) and (asked := next((ask for cue, ask in _QUESTIONS.items() if clause.has(cue)), "")):
        return [Say(text=asked)]
    if clause.has(_NOTHING_NAMED, unless="PLACE|TOWN") or clause.is_just(r"(?:shorter|longer|earlier|later)(?: \w+)?"):
        return [WHICH_AND_WHAT]
    return []
