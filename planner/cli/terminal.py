"""Printing and asking. Text from guides, services and models never reaches the terminal as control codes."""

import io
import json
import re
import signal
import sys

from pydantic_core import to_jsonable_python

from planner.trip.errors import Question

CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return CONTROL_CODES.sub("", text)


def say(*lines: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    print(printable("\n".join(lines)))


def say_json(value: object) -> None:
    print(json.dumps(to_jsonable_python(value), indent=1))


def complain(*lines: str) -> None:
    print(printable("\n".join(lines)), file=sys.stderr)


def someone_there() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(prompt: str) -> str:
    """Nothing else runs while the traveller types. Ctrl-C must end the wait, not only cancel the task."""
    print(prompt, end=" ", file=sys.stderr, flush=True)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return input().strip()
    finally:
        signal.signal(signal.SIGINT, handler)


def question_text(question: Question) -> str:
    lines = [question.text]
    for number, choice in enumerate(question.choices):
        lines.append(f"  {number + 1}. {choice}")
        lines += [f"     {reason}" for reason in question.reasons[number : number + 1]]
    return "\n".join(lines)


def chosen(question: Question, reply: str) -> str:
    """A reply may be a choice's number."""
    return {str(number): choice for number, choice in enumerate(question.choices, 1)}.get(reply.strip(), reply)
