"""Reads the labelled examples. `docs/conversation.md` gives their format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from planner.talk.clause import clause_of
from planner.talk.hearing.spelling import mended
from planner.talk.sensing.labels import LABELS, ROLES, UNWANTED
from planner.talk.sensing.tokens import MARKERS, tokens_of
from planner.talk.spotting import Spotter
from planner.trip.place import Place
from planner.trip.source import TRAVELLER

EXAMPLES = Path(__file__).with_name("examples")
_PLACES, _TOWN = ("Zorbuxa", "Vexmirk", "Kwelgot"), "Quivvik"  # in turn, as one name twice would be one place
_SPOTTER = Spotter(
    [Place(id=name, role="sight", kind="other", name=name, source=TRAVELLER) for name in _PLACES], [_TOWN]
)
_PLACEHOLDER = re.compile(r"\{([a-z+]+)\}")
_TURNED_DOWN = re.compile(r"~(?:(?:on|at|in|the|a|by) )*")


@dataclass(frozen=True)
class Example:
    tokens: list[str]
    labels: set[str]
    roles: dict[int, set[str]]  # by the position of each marker


def example_of(line: str) -> Example:
    head, _, message = line.partition("|")
    names = [set(name.split("+")) - {"x"} for name in _PLACEHOLDER.findall(message) if name != "town"]
    labels = set(head.split()).union(*names) - {"none"}
    if unknown := (labels - set(LABELS)) | (set().union(*names) - set(ROLES)):
        raise ValueError(f"Unknown labels {sorted(unknown)}: {line}")
    places = cycle(_PLACES)
    marked = mended(_PLACEHOLDER.sub(lambda found: _TOWN if found[1] == "town" else next(places), message.strip()))
    unwanted = {found.end() - count for count, found in enumerate(_TURNED_DOWN.finditer(marked), 1)}
    clause = clause_of(marked.replace("~", ""), _SPOTTER)
    if len(clause.all("PLACE")) != len(names):
        raise ValueError(f"Its places run together: {line}")
    tokens, roles, end = tokens_of(clause), {}, 0
    positions = (at for at, token in enumerate(tokens) if token in MARKERS)
    for at, (marker, typed) in zip(positions, clause.marked, strict=True):
        start = clause.text.find(typed, end)
        end = start + len(typed)
        is_unwanted = any(start <= each < end for each in unwanted)
        roles[at] = names.pop(0) if marker == "PLACE" else {UNWANTED} if is_unwanted else set()
    return Example(tokens, labels, roles)


def lines() -> Iterator[str]:
    for file in sorted(EXAMPLES.glob("*.txt")):
        yield from filter(str.strip, file.read_text(encoding="utf-8").splitlines())
