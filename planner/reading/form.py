"""A request as the form shows it. Every text reads back to the value that it came from."""

from datetime import time

from planner.atlas.countries import country
from planner.reading.namesakes import exact_label
from planner.reading.period import spoken
from planner.trip.request import Destination, Form, Request
from planner.trip.text import counted, listed


def form_of(request: Request) -> Form:
    ages = f", aged {listed(map(str, request.child_ages))}" if request.child_ages else ""
    return Form(
        destinations=(", then " if request.in_order else "; ").join(map(_destination, request.destinations)),
        origin=exact_label(request.origin) if request.origin else "",
        start=spoken(request.start),
        end=spoken(request.end),
        adults=str(request.adults),
        children=f"{request.children}{ages}" if request.children else "",
        budget=str(request.budget or ""),
        currency=request.currency,
        style=request.style,
        purpose=request.purpose or "",
        pace=request.pace,
        interests=", ".join((*request.interests, *request.wishes)),
        dislikes=", ".join((*request.dislikes, *request.avoid)),
        events=", ".join(request.event_kinds),
        diet=", ".join(request.diet),
        travel_by=", ".join((*request.travel_by, *(f"no {mode}" for mode in request.not_by))),
        passport=country(request.passport).name if request.passport else "",
        mobility="limited" if request.limited_mobility else "",
        earliest_start=_clock(request.earliest_start),
        latest_end=_clock(request.latest_end),
    )


def assumed_fields(request: Request) -> set[str]:
    return set(request.assumed) & set(Form.model_fields)


def _destination(place: Destination) -> str:
    text = exact_label(place)
    if place.sides:
        text = f"{'-'.join(place.sides)}ern {text}"
    if place.towns:
        text = f"{place.towns} cities in {text}"
    if place.nights:
        text = f"{counted(place.nights, 'night')} in {text}"
    if place.first_day and place.last_day:
        text += f" on {spoken(place.first_day)}" + (
            f" to {spoken(place.last_day)}" if place.last_day > place.first_day else ""
        )
    return text


def _clock(moment: time | None) -> str:
    return f"{moment:%H:%M}" if moment else ""
