"""The project's list of requests with their right readings, and TravelPlanner's queries."""

import json
from datetime import date
from pathlib import Path

import pytest

from planner.reading.request import read_request
from planner.trip.errors import Refusal, Unclear
from tests.benchmarks import reading
from tests.outside import outside

TODAY = date(2027, 1, 12)
CASES = [json.loads(line) for line in (Path(__file__).parent / "requests.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", [case for case in CASES if "expect" in case], ids=lambda case: case["text"][:30])
def test_a_listed_request_is_read_right(case):
    request = read_request(case["text"], today=TODAY)
    read = {
        "destinations": [place.country for place in request.destinations],
        "origin": request.origin and request.origin.country,
        "start": request.start.isoformat(),
        "end": request.end.isoformat(),
        "adults": request.adults,
        "children": request.children,
        "budget": request.budget and f"{request.budget.amount} {request.budget.currency}",
        "diet": list(request.diet),
    }
    assert {field: read[field] for field in case["expect"]} == case["expect"]


@pytest.mark.parametrize("case", [case for case in CASES if "expect" not in case], ids=lambda case: case["text"][:30])
def test_a_listed_bad_request_names_its_cause(case):
    with pytest.raises((Refusal, Unclear)) as raised:
        read_request(case["text"], today=TODAY)
    message = f"{raised.value} {getattr(raised.value, 'question', '')}"
    assert any(word in message for word in case["refused_naming_one_of"])


def test_travelplanner_queries_are_read(capsys):
    reading.main(outside("benchmarks/travelplanner/queries.jsonl"))
    assert float(capsys.readouterr().out.splitlines()[-1].rstrip("%")) >= 95
