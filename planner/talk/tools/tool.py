"""What a tool is. Its arguments are words as a traveller would say them, and it works out what they refer to."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from planner.talk.memory import Call, Pending
from planner.talk.turn import Answer, Turn
from planner.trip.conversation import Agent
from planner.trip.errors import Refusal, Unclear
from planner.trip.text import listed
from planner.trip.value import Value

MOST_CHOICES = 6


class Ask(Exception):
    """An argument is missing or could mean several things."""

    def __init__(self, blank: str, question: str, choices: Sequence[str] = ()) -> None:
        self.blank, self.choices = blank, tuple(choices[:MOST_CHOICES])
        super().__init__(f"{question}: {listed(self.choices, 'or')}?" if choices else f"{question}?")


class Tool(Value):
    """A tool's docstring is what a model is told of it."""

    agent: ClassVar[Agent]
    action: ClassVar[str] = ""  # for a tool that changes something: what it does, with its arguments in braces

    @abstractmethod
    async def run(self, turn: Turn) -> Answer: ...

    @classmethod
    def name(cls) -> str:
        return re.sub(r"(?<=.)(?=[A-Z])", "_", cls.__name__).lower()

    @property
    def call(self) -> Call:
        return Call(tool=self.name(), arguments=self.model_dump(exclude_defaults=True))

    def proposal(self, turn: Turn) -> str:
        given = dict(self)
        return " ".join(self.action.format(**given | {"place": given.get("place") or "a stop"}).split())

    async def use(self, turn: Turn) -> Answer:
        turn.memory = turn.memory.but(last=self.call)
        try:
            return await self.run(turn)
        except Ask as ask:
            return Answer(str(ask), pending=Pending(calls=(self.call,), blank=ask.blank, choices=ask.choices))
        except Unclear as unclear:
            choices = f" {listed(unclear.question.choices, 'or')}?" if unclear.question.choices else ""
            return Answer(f"{unclear}{choices} Say it again with the one you mean.")
        except Refusal as refusal:
            return Answer(f"Not done. {refusal}" if self.action else str(refusal))


def offer(turn: Turn, tools: Sequence[Tool], lead: str = "I have changed nothing yet.") -> Answer:
    question = f"{lead} Shall I {listed(tool.proposal(turn) for tool in tools)}?"
    return Answer(question.strip(), pending=Pending(calls=tuple(tool.call for tool in tools)))


def bulleted(heading: str, lines: Iterable[str]) -> str:
    return "\n".join((heading, *(f"• {line}" for line in lines)))


def numbered(heading: str, lines: Iterable[str]) -> str:
    return "\n".join((heading, *(f"{number}. {line}" for number, line in enumerate(lines, 1))))
