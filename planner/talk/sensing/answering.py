"""Settles which questions to answer. A wrong guess changes nothing, so the bar is low."""

from planner.talk.hearing.reader import ASIDE, LEFT_ALONE
from planner.talk.hearing.vagueness import WHICH_AND_WHAT, read_vague_wish
from planner.talk.sensing import topics
from planner.talk.sensing.sense import LIKELY, Sense
from planner.talk.tools.looking import LookUp
from planner.talk.tools.money import Costs
from planner.talk.tools.places import Suggest
from planner.talk.tools.research import GatherFigures
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn

IMPLAUSIBLE = 0.1  # the network's chance, below which a question that the patterns read is dropped
WORTH_A_GUESS = 0.6  # when they read none, or only such. Below it lie questions that are not about the trip
SURE = 0.8  # enough for a second answer, or for one beside a change


def answers_to(read: list[Tool], sense: Sense, turn: Turn, *, is_a_change: bool) -> list[Tool]:
    def chance_of(tool: Tool) -> float:
        return topics.chance_of_asking(tool, sense) if topics.is_judged(tool) else 1

    sensed, chance = topics.likeliest_question(sense)
    if GatherFigures() in read and sensed and isinstance(sensed[0], GatherFigures):  # its subject is in another clause
        return sensed
    if any(type(tool) is type(other) for tool in sensed for other in read):
        sensed = []
    kept = [tool for tool in read if chance_of(tool) >= (LIKELY if sensed and chance >= SURE else IMPLAUSIBLE)]
    if is_a_change:
        kept = [tool for tool in kept if tool not in (LEFT_ALONE, ASIDE)]
        return [*kept, *sensed] if chance >= SURE else kept
    if sensed and chance >= (SURE if kept else WORTH_A_GUESS):
        kept = [*kept, *sensed]
    answers = kept or read
    if not answers and sense.chance("vague") >= SURE:
        return read_vague_wish(sense.clause) or [WHICH_AND_WHAT]
    # "Where can I get a French dip?" is about one line of the guide, and not about a topic.
    is_loose = answers and all(tool == Suggest() or (isinstance(tool, Costs) and not kept) for tool in answers)
    look = LookUp(words=sense.clause.text, day=sense.clause.first("DAY"))
    return [look] if is_loose and not sense.places and look.found(turn) else answers
