"""Words that would be a change by themselves, but here only go with another."""

import re
from collections.abc import Sequence

from planner.talk.clause import clause_of
from planner.talk.hearing.accounting import Reading
from planner.talk.hearing.tidying import place_of
from planner.talk.spotting import Spotter
from planner.talk.tools.beds import ChangeBeds
from planner.talk.tools.money import CutCosts
from planner.talk.tools.request import ChangeRequest
from planner.talk.tools.tool import Tool

_TASTES = {"interests", "dislikes", "pace", "purpose"}
_OF_OURSELVES = re.compile(r"(?i)\b(?:i|we|us|our|they|s?he)\b")  # which the order "fewer museums" is not


def beside_the_point(
    made: Sequence[Tool], offered: Sequence[Tool], stated: Sequence[Tool], read: Reading
) -> list[Tool]:
    """The reasons for changing one stop or bed. "We're slow in galleries" is then no wish for the whole trip."""

    def is_a_reason(tool: Tool) -> bool:
        if not isinstance(tool, ChangeRequest):
            return tool == CutCosts() and tool in stated  # "that's steep, skip it"
        fields = read(tool.words)
        is_of_the_stop = re.search(r"\b(?:it|there)\b(?!'s)", tool.words)
        soft = _TASTES | ({"travel_by"} if is_of_the_stop else set())
        return bool(_OF_OURSELVES.search(tool.words)) and isinstance(fields, dict) and fields.keys() <= soft

    has_a_point = any(isinstance(tool, ChangeBeds) or (tool.action and place_of(tool)) for tool in (*made, *offered))
    return list(filter(is_a_reason, made)) if has_a_point else []


def is_only_a_sum(tool: Tool, spotter: Spotter) -> bool:
    return isinstance(tool, ChangeRequest) and tool.words == clause_of(tool.words, spotter).sum
