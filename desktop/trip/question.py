"""A question from the planner, with its choices and room for an answer of one's own."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from desktop.widgets.controls import Button, Field, Text
from desktop.widgets.layout import LARGE, MEDIUM, WIDE, column, row
from desktop.widgets.panels import Panel
from planner.trip.errors import Question


class QuestionCard(Panel):
    def __init__(self, question: Question, answer: Callable[[str], None]) -> None:
        own = Field("Your own answer", "Or answer in your own words" if question.choices else "Your answer")

        def send() -> None:
            if own.text().strip():
                answer(own.text())

        own.returnPressed.connect(send)
        choices = column(gap=MEDIUM if question.reasons else 6)
        for choice, reason in zip_longest(question.choices, question.reasons):
            button = Button(choice, partial(answer, choice), "choice", "arrow-right")
            choices.addLayout(column(button, *([Text(reason, "small", "muted")] if reason else []), gap=3))
        reply = row(own, Button("Answer", send, "primary"))
        super().__init__(column(Text(question.text, "heading"), choices, reply, gap=LARGE, margin=WIDE), "card")
