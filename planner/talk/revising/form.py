"""The fields of the request that the traveller's words change."""

from collections.abc import Sequence
from datetime import date

from planner.talk.clause import Clause
from planner.talk.revising.needs import need_fields
from planner.talk.revising.party import party_fields
from planner.talk.revising.period import period_fields
from planner.talk.revising.route import route_fields
from planner.trip.trip import Trip


def changed_fields(sentences: Sequence[Clause], trip: Trip, today: date) -> dict[str, str]:
    """As they would be typed into the form. Lists keep what they had, unless the words turn it down.

    Each sentence is read alone, or the "fewer" of "fewer museums" would shorten "two more nights". Only those that
    speak of the same field are read together.
    """
    readings = [(sentence, _fields(sentence, trip, today)) for sentence in sentences]
    fields = {name: value for _, reading in readings for name, value in reading.items()}
    for name in fields:
        if len(about_it := [sentence for sentence, reading in readings if name in reading]) > 1:
            fields[name] = _fields(Clause.of_all(about_it), trip, today).get(name, fields[name])
    return fields


def _fields(clause: Clause, trip: Trip, today: date) -> dict[str, str]:
    request = trip.request
    assert request
    route = route_fields(clause, trip)
    period = {} if "end" in route else period_fields(clause, request, today)
    return need_fields(clause, request) | party_fields(clause, request) | period | route
