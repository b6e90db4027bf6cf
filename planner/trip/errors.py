"""What the planner says when it will not or cannot go on."""

from planner.trip.value import Value


class Refusal(Exception):
    """Something asked of Waybook cannot be done. The message is a sentence for the traveller that names the cause."""


class Question(Value):
    key: str  # what the answer is filed under, so that reading the request again finds it
    text: str
    choices: tuple[str, ...] = ()  # an answer is one of these, or the traveller's own words
    reasons: tuple[str, ...] = ()  # one for each choice, when they are suggestions


class Unclear(Exception):
    """A real ambiguity, which only the traveller can settle."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question
