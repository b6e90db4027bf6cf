"""Reads the fields of the form that do not depend on one another."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from planner.reading import needs
from planner.reading.clock import read_time
from planner.reading.passports import read_passport_field
from planner.reading.tastes import read_list
from planner.trip.errors import Refusal, Unclear
from planner.trip.request import Form, Request

Fields = dict[str, Any]
T = TypeVar("T")


def _one_of(choices: needs.Choices[Any]) -> Callable[[str], tuple[Any, ...]]:
    return lambda typed: (next(iter(choices.read_field(typed)[0]), None),)


def _likes(typed: str) -> tuple[Any, ...]:
    tastes = read_list(typed, is_wanted=True)
    return tuple(tastes.interests), tuple(tastes.wishes)


def _dislikes(typed: str) -> tuple[Any, ...]:
    tastes = read_list(typed, is_wanted=False)
    return tuple(tastes.dislikes), tuple(tastes.avoid)


# Each field of the form, the fields of the request that it fills, and its reader.
_READERS: dict[str, tuple[tuple[str, ...], Callable[[str], tuple[Any, ...]]]] = {
    "style": (("style",), _one_of(needs.STYLES)),
    "purpose": (("purpose",), _one_of(needs.PURPOSES)),
    "pace": (("pace",), _one_of(needs.PACES)),
    "interests": (("interests", "wishes"), _likes),
    "dislikes": (("dislikes", "avoid"), _dislikes),
    "events": (("event_kinds",), lambda typed: needs.EVENTS.read_field(typed)[:1]),
    "diet": (("diet",), lambda typed: needs.DIETS.read_field(typed)[:1]),
    "travel_by": (("travel_by", "not_by"), needs.MODES.read_field),
    "passport": (("passport",), lambda typed: (read_passport_field(typed),)),
    "mobility": (("limited_mobility",), lambda typed: ("limited" in needs.MOBILITY.read_field(typed)[0],)),
    "earliest_start": (("earliest_start",), lambda typed: (read_time(typed, is_evening=False),)),
    "latest_end": (("latest_end",), lambda typed: (read_time(typed, is_evening=True),)),
}


def hinted(hint: str | None, read: Callable[[str], T]) -> T | None:
    """A model's reading is never worth a question or a refusal."""
    with suppress(Refusal, Unclear):
        return read(hint) if hint and hint.strip() else None
    return None


def with_plain_fields(said: Fields, form: Form, hints: Form) -> Fields:
    """Typed fields replace what was said, and hints fill what was not. A field that nobody gave is left out."""
    fields = dict(said)
    for name, (targets, read) in _READERS.items():
        typed = getattr(form, name)
        if typed is not None:
            for target in targets:
                fields.pop(target, None)
            values = read(typed) if typed.strip() else ()
        else:
            values = hinted(getattr(hints, name), read) or ()
        for target, value in zip(targets, values, strict=False):
            if value and not fields.get(target):
                fields[target] = value
    _settle_opposites(fields, "interests", "dislikes", keep_first=form.interests is not None and form.dislikes is None)
    _settle_opposites(fields, "travel_by", "not_by", keep_first=False)
    if (start := fields.get("earliest_start")) and (end := fields.get("latest_end")) and end <= start:
        raise Refusal(f"Days cannot end at {end:%H:%M}, which is not after their start at {start:%H:%M}.")
    return fields


def _settle_opposites(fields: Fields, first: str, second: str, *, keep_first: bool) -> None:
    kept, other = (first, second) if keep_first else (second, first)
    if other in fields:
        fields[other] = tuple(value for value in fields[other] if value not in fields.get(kept, ()))


def stated_fields(request: Request) -> Fields:
    targets = [target for targets, _ in _READERS.values() for target in targets]
    return {name: getattr(request, name) for name in (*targets, "first_visit") if name not in request.assumed}
