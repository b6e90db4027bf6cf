"""Weighs what the patterns heard against what the network senses.

Each fails in its own way: the patterns miss idioms and take reasons for wishes, and the network is vague on rare words
and deaf to an "if". A change is made when both find it, or when one is sure and the other has nothing against it.
"""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from planner.talk.clause import Clause
from planner.talk.hearing.mood import SEEKING
from planner.talk.hearing.reader import Heard
from planner.talk.hearing.tidying import place_of, tidied
from planner.talk.hearing.witness import says_less
from planner.talk.sensing.answering import answers_to
from planner.talk.sensing.claims import FAINT, Claim, claims_of, sensed_claims, unmet
from planner.talk.sensing.leftovers import Leftover
from planner.talk.sensing.sense import LIKELY, Sense
from planner.talk.sensing.topics import TOPICS
from planner.talk.sensing.trip import FieldsIn
from planner.talk.spotting import Spotter
from planner.talk.tools.days import LightenDay
from planner.talk.tools.guide import Visa
from planner.talk.tools.keeping import Undo
from planner.talk.tools.request import ChangeRequest, fields_in
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn
from planner.trip.errors import Refusal, Unclear

# The network's chance for a change, from which it is made. Where the patterns found a hedge, none is enough.
HEARD = 0.05  # when the patterns would make it, and it is an order with no other point; otherwise `FAINT`
DOUBTED = 0.6  # when they would only offer it, as some words went unread
MISSED = 0.8  # when they did not find it
CONTESTED = 0.9  # when they found a rival, or it is only implied, or it may be the mere reason for another change


def weighed(heard: Heard, message: Clause, turn: Turn, spotter: Spotter) -> Heard:
    if not message.shape:
        return heard
    sense, read = Sense(message), cache(partial(fields_in, turn, spotter=spotter))
    made, offered = _sorted_out(heard, sense, turn, read)
    claims = [*made, *offered]
    changes, lacking = _as_tools(made, read), [] if heard.is_hedged else unmet(sense, claims)
    questions = [tool for tool in heard.tools if not tool.action]
    answers = [*answers_to(questions, sense, turn, is_a_change=bool(claims or lacking)), *lacking]
    left = [Leftover.of(words, sense, claims, spotter) for words in heard.unread] if claims or answers else []
    is_unsafe = any(isinstance(tool, ChangeRequest) and says_less(tool, message, turn, spotter) for tool in changes)
    is_in_part = lacking or any(each.is_a_wish for each in left) or any(_holds_up(claim, heard) for claim in offered)
    if is_unsafe or is_in_part:  # half of a message is never done
        changes, offered = [], claims
    return replace(
        heard,
        tools=sorted([*changes, *answers], key=partial(_position, heard.tools)),
        offers=_as_tools(offered, read),
        unread=[each.words for each in left if each.matters(bool(answers))] if left else heard.unread,
        has_order=heard.has_order or bool(changes),
    )


def _sorted_out(heard: Heard, sense: Sense, turn: Turn, read: FieldsIn) -> tuple[list[Claim], list[Claim]]:
    """The changes to make, and those to offer."""
    sensed = sensed_claims(sense, turn, read)
    ordered, doubted = (
        [
            claim
            for tool in tools
            if tool.action and not sense.is_only_nearby(place_of(tool))
            for claim in claims_of(tool, sense, turn, read)
        ]
        for tools in (heard.tools, heard.offers)
    )
    contested = [claim for claim in sensed if any(map(claim.contradicts, (*ordered, *doubted)))]
    points = [claim for claim in (*ordered, *doubted, *sensed) if claim.chance >= LIKELY]

    def stands(claim: Claim) -> bool:
        is_outdone = any(other.contradicts(claim) or other.says_more_than(claim) for other in sensed)
        return not is_outdone and not (points and _is_a_reason(claim, turn))

    def is_enough(claim: Claim, least: float) -> bool:
        may_be_a_reason = claim.is_a_taste and not all(point.is_a_taste for point in points)
        return claim.chance >= max(least, CONTESTED if may_be_a_reason or claim in contested else 0)

    ordered, doubted = list(filter(stands, ordered)), list(filter(stands, doubted))
    is_a_question = not points and max(map(sense.chance, TOPICS)) >= LIKELY
    least = LIKELY if is_a_question else FAINT if points or not heard.is_outright else HEARD
    made = [
        claim
        for claim in ordered
        if claim.chance >= max(least, FAINT if claim.is_weighty else 0)
        or any(map(claim.places_for, points))
        or (claim.only_asks and not points)
    ]
    if not heard.is_hedged:
        made += [
            claim
            for claim in _unrivalled(doubted, made)
            if claim.labels and is_enough(claim, MISSED if claim.is_weighty else DOUBTED)
        ]
        made += [
            claim for claim in _unrivalled(sensed, made) if is_enough(claim, MISSED if heard.is_outright else CONTESTED)
        ]
    doubted = [claim for claim in doubted if claim.chance >= FAINT or claim.is_of_a_named_place or not points]
    offered = _unrivalled([*ordered, *doubted], made)
    is_answered = bool(heard.tools and sense.clause.opens(SEEKING))  # "what will it cost to get into the zoo?"
    for claim in [] if is_answered and heard.is_hedged else _unrivalled(sensed, [*made, *offered]):
        least = MISSED if heard.is_hedged else DOUBTED if made and not claim.is_of_a_named_place else LIKELY
        offered += [claim] if claim.chance >= least or claim in contested else []
    return made, offered


def _is_a_reason(claim: Claim, turn: Turn) -> bool:
    """Beside another change. "As the car broke down" says nothing of driving, and "I travel alone" is no news."""
    is_exact = claim.is_weighty and bool(re.search(r"\d", claim.tool.call.arguments["words"]))
    if isinstance(claim.tool, ChangeRequest) and (0 if is_exact else FAINT) <= claim.chance < LIKELY:
        return not claim.tool.news(turn)
    return (
        claim.chance < (LIKELY if isinstance(claim.tool, LightenDay) else FAINT)
        and not place_of(claim.tool)
        and not isinstance(claim.tool, Undo)
    )


def _holds_up(offered: Claim, heard: Heard) -> bool:
    """A taste may be a mere reason, and what was only mused on is no part of the order."""
    return not offered.is_a_taste and not (offered.chance < FAINT and offered.tool in heard.offers)


def _unrivalled(claims: list[Claim], settled: list[Claim]) -> list[Claim]:
    return [claim for claim in claims if claim not in settled and not any(map(claim.rivals, settled))]


def _as_tools(claims: list[Claim], read: FieldsIn) -> list[Tool]:
    def without_needless_limit(tool: Tool) -> Tool:
        with suppress(Refusal, Unclear):  # the tool will say what is wrong with it
            if isinstance(tool, ChangeRequest) and tool.kept_of(fields := read(tool.words)) == fields:
                return tool.but(only="")
        return tool

    return list(map(without_needless_limit, tidied([claim.tool for claim in claims])))


def _position(heard: list[Tool], tool: Tool) -> int:
    """The order in which the patterns heard them, with the rest at the end."""
    if isinstance(tool, Visa):  # after "we have Irish passports"
        return len(heard) + 1
    alike = (at for at, other in enumerate(heard) if type(other) is type(tool) and place_of(other) == place_of(tool))
    return next(alike, len(heard))
