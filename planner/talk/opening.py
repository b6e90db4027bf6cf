"""The start of a trip in the conversation, before there is a plan to talk about."""

from planner.reading.hearing import hear
from planner.reading.request import WHERE
from planner.talk.hearing.message import hear_message
from planner.talk.memory import BUFFER_MESSAGES, Pending
from planner.talk.tools.money import total_in_words
from planner.talk.tools.request import ChangeRequest
from planner.talk.tools.tool import numbered
from planner.talk.turn import Answer, Turn
from planner.trip.errors import Refusal
from planner.trip.text import joined, listed

ASSUMPTIONS = {"start": "the dates", "end": "the length", "adults": "who is going"}


async def open_trip(turn: Turn) -> None:
    if turn.trip.question and not turn.is_first:
        await _answer(turn)
    if question := turn.trip.question:
        reasons = (*question.reasons, *[""] * len(question.choices))
        text = numbered(question.text, map(joined, question.choices, reasons))
        turn.say(Answer(text, pending=Pending(calls=(), blank=question.key, choices=question.choices)))
        return
    await _catch_up(turn)
    request = turn.request
    lines = [
        f"{turn.trip.prose.overview} It runs from {request.start:%d %b} to {request.end:%d %b %Y}.",
        total_in_words(turn),
    ]
    if assumed := [words for name, words in ASSUMPTIONS.items() if name in request.assumed]:
        lines.append(f"I guessed {listed(assumed)}. Tell me more, and I will plan around it.")
    turn.say(Answer("\n".join(lines)))


async def _answer(turn: Turn) -> None:
    question = turn.trip.question
    assert question
    numbers = {str(number): choice for number, choice in enumerate(question.choices, 1)}
    reply = numbers.get(turn.message.strip(" ."), turn.message)
    if question.key == WHERE.key and reply not in question.choices:
        # Only the destination is read from this answer, so the rest waits for the plan.
        turn.memory = turn.memory.but(early=(*turn.memory.early, reply)[-BUFFER_MESSAGES:])
        if not hear(reply, turn.today).route.stops:
            turn.say(Answer("I will bear that in mind."))
            return
    try:
        await turn.see(await turn.keeper.answer(reply))
    except Refusal as refusal:
        turn.say(Answer(str(refusal)))


async def _catch_up(turn: Turn) -> None:
    for text in turn.memory.early:
        for tool in hear_message(text, turn).tools:
            if isinstance(tool, ChangeRequest) and (answer := await tool.use(turn)).text.startswith("Not done"):
                turn.say(answer)
    turn.memory = turn.memory.but(early=(), last=None)
