"""What is said of a list of hotels or journeys: "compare the first two", "which is fastest?", "the cheapest one"."""

import re

from planner.reading.counts import count_of
from planner.talk.calendar import ORDINALS
from planner.talk.clause import Clause
from planner.talk.memory import Pending
from planner.talk.tools.beds import CompareBeds, bed_options
from planner.talk.tools.comparing import BETWEEN_LABELS, best
from planner.talk.tools.journeys import CompareWays, way_options
from planner.talk.tools.roster import tool_for
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn
from planner.trip.text import fold

_QUALITIES = {
    "cheapest": r"cheap(?:er|est)|lowest|least expensive|best (?:value|price)",
    "fastest": r"(?:fast|quick|short)(?:er|est)",
    "earliest": r"earli(?:er|est)",
    "latest": r"lat(?:er|est)",
    "best rated": r"rat(?:ed|ings?)|review\w*|best|better|nicest",
}
_WEIGHING = r"compare|vs|versus|difference|which|tell me|more (?:about|on)|details|how (?:much|long|about)|what about"
_OF_A_LIST = (
    r"(?:the|one|ones|option|options|hotel|hotels|flight|flights|of|them|those|these|is|are|has|please|take|book|pick"
    r"|choose|go|with|for|ill|well|i|we|lets|want|ok|yes|and|or|between|number|no|me|about|what|whats|s|all|both|two"
    r"|three|last|highest|top|would|you|can|gets|in|there|more|\d|first|second|third|fourth|fifth|sixth)"
)


def read_pick(text: str, pending: Pending, turn: Turn) -> list[Tool]:
    said = Clause(text, fold(text))
    cues = "|".join((_OF_A_LIST, _WEIGHING, *_QUALITIES.values()))
    if pending.blank not in ("hotel", "way") or not said.is_just(rf"(?:(?:{cues})\b ?)+"):
        return []
    labels = labels_in(said.shape, pending.choices) or list(pending.choices)
    quality = next((name for name, words in _QUALITIES.items() if said.has(words)), "")
    options = (bed_options if pending.blank == "hotel" else way_options)(turn, labels)
    if said.has(_WEIGHING) or (quality and "?" in text and said.has("the")):
        compare = CompareBeds if pending.blank == "hotel" else CompareWays
        return [compare(options=BETWEEN_LABELS.join(labels), quality=quality)]
    winner = best(options, quality) if said.has(r"the|\w+est") else None
    return [tool_for(pending.calls[0].given(**{pending.blank: winner.label}))] if winner else []


def labels_in(words: str, choices: tuple[str, ...]) -> list[str]:
    """Those that the words point at by their place in the list."""
    if few := re.search(r"\b(?:first|top|(last)) (two|three|2|3)\b", words):
        count = count_of(few[2]) or 2
        return list(choices[-count:] if few[1] else choices[:count])
    places = {word: at for at, each in enumerate(ORDINALS[: len(choices)]) for word in (each, str(at + 1))}
    return [choices[places[word]] for word in words.split() if word in places]
