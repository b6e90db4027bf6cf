"""Tells the origin from a stop where only the other places of the sentence show which it is."""

from dataclasses import replace

from planner.reading.cues import LIST_JOINS, STARTING_IN, THE, THEN, Role
from planner.reading.mention import Mention
from planner.reading.words import Words, is_just


def with_origin_settled(words: Words, mentions: list[Mention]) -> list[Mention]:
    return _with_implied_origin(words, _with_open_jaw(words, mentions))


def _with_open_jaw(words: Words, mentions: list[Mention]) -> list[Mention]:
    """In "land in Tokyo on 3 April and fly out of Osaka", Osaka is the last stop and not the origin."""
    arrival = next((each for each in mentions if words.before(each.span[0], r"(?:land|arriv)\w* (?:in|at)|into")), None)
    return [
        replace(each, role="destination")
        if arrival
        and each.span > arrival.span
        and words.before(each.span[0], r"out of|(?:leav|depart)\w* from")
        and _are_in_one_country(arrival, each)
        else each
        for each in mentions
    ]


def _are_in_one_country(*mentions: Mention) -> bool:
    return len({match.location.country for mention in mentions for match in mention.matches[:1]}) == 1


def _with_implied_origin(words: Words, mentions: list[Mention]) -> list[Mention]:
    """The first place in "London to Paris", "de Madrid a Roma" and "starting in Denver and heading to Ohio"."""
    places = [mention for mention in mentions if mention.role in ("destination", "origin") and not mention.is_doubtful]
    if len(places) < 2 or any(mention.role == "origin" for mention in places):
        return mentions
    first, second = places[:2]
    between = words.plain[first.span[1] : second.span[0]]
    is_direct = is_just(rf"(?:to|-*>|nach|naar|à|a|para|till){THE}", between)
    is_visited = words.before(first.span[0], r"in|to|visit\w*|see|à|a|en")
    is_a_chain = len(places) > 2 and is_just(r"to|-*>", words.plain[second.span[1] : places[2].span[0]])
    if is_direct and is_a_chain and not is_visited and _are_in_one_country(first, second):
        return [replace(mention, role="start") if mention is first else mention for mention in mentions]
    if is_direct and not is_visited:
        role: Role = "origin"
    elif words.before(first.span[0], STARTING_IN) and not is_just(rf"{LIST_JOINS}|.*\b(?:{THEN})\b.*", between):
        role = "start" if words.before(second.span[0], r"(?:end|finish)\w*(?: up)? (?:in|at)") else "origin"
    else:
        return mentions
    return [
        replace(mention, role=role) if mention is first and (role == "origin" or len(places) == 2) else mention
        for mention in mentions
    ]
