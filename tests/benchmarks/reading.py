"""How much of TravelPlanner's queries is read right with no model: python -m tests.benchmarks.reading FILE"""

import json
import sys
import time
from collections import Counter
from datetime import date
from pathlib import Path
from statistics import median

from planner.reading.request import read_request
from planner.trip.errors import Refusal, Unclear
from planner.trip.text import fold

TODAY = date(2022, 1, 10)
FIELDS = ("origin", "destination", "dates", "party", "budget")


def right_choice(question, labels):
    """Every labelled place is in the United States, and a destination of several cities is a state."""
    if question.key == "currency":
        return next((choice for choice in question.choices if choice.startswith("USD")), None)
    if question.key.startswith("start:"):
        return f"I set out from {labels['org']}"
    in_the_states = [choice for choice in question.choices if choice.endswith("United States")]
    if labels["visiting_city_number"] > 1 and question.key == f"place:{fold(labels['dest'])}":
        in_the_states = [choice for choice in in_the_states if choice == f"{labels['dest']}, United States"]
    return next(iter(in_the_states), None)


def read_answering(query, labels):
    """The request, or None if it is refused or a question lacks the right choice; and the questions asked."""
    answers = {}
    while True:
        try:
            return read_request(query, today=TODAY, answers=answers), len(answers)
        except Refusal:
            return None, len(answers)
        except Unclear as unclear:
            choice = right_choice(unclear.question, labels)
            if choice is None or unclear.question.key in answers:
                return None, len(answers)
            answers[unclear.question.key] = choice


def is_place(place, name):
    words, wanted = (fold(each).replace("saint ", "st ").removesuffix(" city") for each in (place.name, name))
    return place.country == "US" and words == wanted


def marks(request, labels):
    if request is None:
        return dict.fromkeys(FIELDS, False)
    destination, *others = request.destinations
    return {
        "origin": request.origin is not None and is_place(request.origin, labels["org"]),
        "destination": not others
        and is_place(destination, labels["dest"])
        and (destination.towns or 1) == labels["visiting_city_number"],
        "dates": [day.isoformat() for day in request.dates] == labels["date"],
        "party": request.people == labels["people_number"],
        "budget": str(request.budget) == f"{labels['budget']:,} USD",
    }


def main(path):
    rows = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    right, seconds, asked = Counter(), [], 0
    for row in rows:
        began = time.process_time()
        request, questions = read_answering(row["query"], row["labels"])
        seconds.append((time.process_time() - began) / (questions + 1))
        asked += bool(questions)
        marked = marks(request, row["labels"])
        right.update(field for field in FIELDS if marked[field])
        if wrong := [field for field in FIELDS if not marked[field]]:
            print(f"query {row['id']}: {', '.join(wrong)}")
    for field in FIELDS:
        print(f"{field}: {right[field]} of {len(rows)}")
    print(f"queries that drew a question: {asked}")
    print(f"CPU for a reading: first {seconds[0] * 1000:.0f} ms, median {median(seconds) * 1000:.0f} ms")
    print(f"{right.total() / (len(rows) * len(FIELDS)):.1%}")


if __name__ == "__main__":
    main(sys.argv[1])
