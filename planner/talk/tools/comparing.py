"""Hotels or journeys that have been listed, side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from planner.talk.memory import Call, Pending
from planner.talk.tools.tool import bulleted, numbered
from planner.talk.turn import Answer
from planner.trip.errors import Refusal
from planner.trip.source import Source

BETWEEN_LABELS = "; "


@dataclass(frozen=True)
class Option:
    label: str
    described: str
    source: Source
    scores: Mapping[str, Decimal | float | None]  # by what the lowest is called, such as "cheapest"


def best(options: Sequence[Option], quality: str) -> Option | None:
    scored = [(score, at) for at, each in enumerate(options) if (score := each.scores.get(quality)) is not None]
    return options[min(scored)[1]] if scored else None


def listing(heading: str, options: Sequence[Option], choose: Call, blank: str, *notes: str) -> Answer:
    """A yes takes the first."""
    text = numbered(heading, (each.described for each in options))
    question = "Shall I plan around it?" if len(options) == 1 else "Shall I plan around the first? Or name another."
    labels = tuple(each.label for each in options)
    pending = Pending(calls=(choose.given(**{blank: labels[0]}),), blank=blank, choices=labels)
    return Answer("\n".join((text, *filter(None, notes), question)), [each.source for each in options], pending=pending)


def compared(options: Sequence[Option], quality: str, listed: Pending | None) -> Answer:
    """The list that they came from stays open, with its numbers. A yes takes the best in `quality`."""
    if not options:
        raise Refusal("I have listed nothing to compare. Ask for hotels or flights first.")
    asked = [quality] if quality in options[0].scores else list(options[0].scores)[:2]
    winners = {name: winner for name in asked if (winner := best(options, name))}
    lines = [bulleted("Side by side:", (each.described for each in options))]
    lines += [f"The {name}: {winner.label}." for name, winner in winners.items()]
    lines += [f"I cannot tell which is the {quality}."] if quality and quality not in winners else []
    if listed and listed.blank:
        pick = winners.get(quality or "cheapest", options[0]).label
        listed = listed.but(calls=(listed.calls[0].given(**{listed.blank: pick}),))
        lines.append(f"Shall I plan around {pick}? Or name another.")
    return Answer("\n".join(lines), [each.source for each in options], pending=listed)
