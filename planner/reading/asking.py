"""Questions for the traveller, and the use of their answers."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from planner.trip.errors import Question, Refusal, Unclear
from planner.trip.text import fold

Answers = Mapping[str, str]
T = TypeVar("T")

QUOTED_CHARACTERS = 60


def choose(
    answers: Answers, key: str, text: str, options: Mapping[str, T], own_words: Callable[[str], T | None] | None = None
) -> T:
    """The option that the traveller chose. Asks if they have not answered, or if their answer cannot be used."""
    if reply := answers.get(key, "").strip():
        exact = [label for label in options if fold(label) == fold(reply)]
        partial = [label for label in options if set(fold(reply).split()) <= set(fold(label).split())]
        if len(chosen := exact or partial) == 1:
            return options[chosen[0]]
        with suppress(Refusal, Unclear):
            if own_words and (value := own_words(reply)) is not None:
                return value
    raise Unclear(Question(key=key, text=text, choices=tuple(options)))


def quoted(typed: str) -> str:
    typed = " ".join(typed.split())
    return f"“{typed if len(typed) <= QUOTED_CHARACTERS else typed[:QUOTED_CHARACTERS] + '…'}”"
