"""What the assistants carry from one message to the next. Its size is bounded."""

from collections.abc import Sequence

from planner.trip.conversation import Agent, Message
from planner.trip.value import Value

BUFFER_MESSAGES = 10
SUMMARY_LINES = 12
LINE_CHARACTERS = 120


class Call(Value):
    """A use of a tool, as plain data."""

    tool: str
    arguments: dict[str, str] = {}

    def given(self, **arguments: str) -> "Call":
        return self.but(arguments=self.arguments | arguments)


class Pending(Value):
    """What an assistant has offered or asked. It lasts for one message."""

    calls: tuple[Call, ...]
    blank: str = ""  # the argument that the answer fills in; with none, a yes is awaited
    choices: tuple[str, ...] = ()


class Memory(Value):
    recent: tuple[Message, ...] = ()
    summary: tuple[str, ...] = ()  # a line for each older message that still matters
    active: Agent | None = None
    pending: Pending | None = None
    last: Call | None = None  # for "and on Sunday?"
    place: str = ""  # what "it" means
    town: str = ""  # where a bed was last chosen, for "it's booked"
    early: tuple[str, ...] = ()  # said before there was a plan to apply it to

    def with_messages(self, messages: Sequence[Message]) -> "Memory":
        every = (*self.recent, *messages)
        older = [line for message in every[:-BUFFER_MESSAGES] if (line := _gist(message))]
        return self.but(recent=every[-BUFFER_MESSAGES:], summary=(*self.summary, *older)[-SUMMARY_LINES:])


def _gist(message: Message) -> str:
    """Answers can be looked up again, so only the traveller's words and the changes are kept."""
    if message.speaker != "traveller" and not message.versions:
        return ""
    lead = "Changed" if message.versions else "You said"
    return f"{lead}: {message.text.splitlines()[0]}"[:LINE_CHARACTERS]
