"""The last resort for a question: whatever in the trip uses its words."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from planner.assist.words import stem, telling_stems
from planner.talk.calendar import day_name, days_called
from planner.talk.tools.finding import planned
from planner.talk.tools.guide import card_in_words
from planner.talk.tools.tool import Tool, bulleted
from planner.talk.turn import Answer, Turn
from planner.trip.source import Source
from planner.trip.text import joined

MOST_LINES = 4
NEARLY_AS_GOOD = 0.75  # of the best line's score
LEAST_SHARE = 0.5  # of the question's telling words
_IN_THE_PLANS_WORDS = {
    stem(said): stem(written)
    for written, words in {
        "arrive": "land touch",
        "bags": "luggage suitcases baggage backpacks",
        "book": "reserve prebook tickets ahead advance",
        "hotel": "accommodation room",
    }.items()
    for said in words.split()
}
_OF_ANY_QUESTION = telling_stems(
    "time need tell know get go see thing trip plan day supposed due exactly remind find want good trick worry"
)


class Line(NamedTuple):
    text: str
    source: Source | None
    words: frozenset[str]


class LookUp(Tool):
    """Search the plan's stops, its to-dos and findings, and the guides for any words, when no other tool fits."""

    agent = "guide"
    words: str
    day: str = ""

    def found(self, turn: Turn) -> list[Line]:
        """A rare word counts for more. A town alone says nothing, as it is in half of the lines."""
        said = {_IN_THE_PLANS_WORDS.get(word, word) for word in telling_stems(self.words) - _OF_ANY_QUESTION}
        said -= telling_stems(self.day)
        towns = [*(stay.town for stay in turn.trip.stays), *filter(None, [turn.request.origin])]
        subject = said - telling_stems(" ".join(town.name for town in towns))
        lines = [line for line in self._lines(turn) if line.words & subject]
        lines = [line for line in lines if len(line.words & said) > LEAST_SHARE * len(said)]
        uses = Counter(word for line in lines for word in line.words & said)
        scores = [sum(1 / math.sqrt(uses[word]) for word in line.words & said) for line in lines]
        ranked = sorted(zip(scores, lines, strict=True), key=lambda pair: -pair[0])
        return [line for score, line in ranked if score >= NEARLY_AS_GOOD * ranked[0][0]][:MOST_LINES]

    async def run(self, turn: Turn) -> Answer:
        if not (lines := self.found(turn)):
            return Answer("The trip says nothing on that.")
        text = bulleted("The closest that the trip has:", (line.text for line in lines))
        return Answer(text, [line.source for line in lines], quotes=True)

    def _lines(self, turn: Turn) -> Iterator[Line]:
        wanted = days_called(self.day, turn.request, turn.today)
        for day in turn.trip.days:
            for stop in day.stops if not wanted or day.date in wanted else ():
                text = joined(f"{day_name(day.date)}, {stop.start:%H:%M}", stop.name, stop.why)
                yield Line(text, stop.source, telling_stems(f"{stop.name} {stop.why} {stop.meal or ''}"))
        yield from (Line(task, None, telling_stems(task)) for task in turn.trip.to_do)
        in_plan = planned(turn.trip)
        for place in (place for town in turn.places for place in town if not wanted and place.role != "stay"):
            if place.id not in in_plan or place.order:
                text = joined(
                    place.name,
                    place.description,
                    place.order and f"Order: {place.order}",
                    turn.trip.priced(place.price),
                )
                yield Line(text, place.source, telling_stems(f"{place.name} {place.description} {place.order}"))
        for card in (card for section in turn.trip.sections for card in section.cards):
            yield Line(card_in_words(card), card.source, telling_stems(f"{card.title} {card.text}"))
