"""The fields of the request that the traveller's words change."""

from datetime import date

from planner.talk.clause import Clause
from planner.talk.revising.needs import need_fields
from planner.talk.revising.party import party_fields
from planner.talk.revising.period import period_fields
from planner.talk.revising.route import route_fields
from planner.trip.trip import Trip


def changed_fields(clause: Clause, trip: Trip, today: date) -> dict[str, str]:
    """As they would be typed into the form. Lists keep what they had, unless the words turn it down."""
    request = trip.request
    assert request
    route = route_fields(clause, trip)
    period = {} if "end" in route else period_fields(clause, request, today)
    return need_fields(clause, request) | party_fields(clause, request) | period | route
