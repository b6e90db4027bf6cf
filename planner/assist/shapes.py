"""Bounded fields for the answers asked of a model.

Unbounded, a small model loops until its tokens run out. Some providers take bounds as a hint, so an answer that
overruns is trimmed instead of being thrown away.
"""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from planner.trip.value import Value


def text_of(characters: int) -> Any:
    return Annotated[str, Field(max_length=characters), BeforeValidator(lambda said: _as_text(said, characters))]


def one_of(options: Iterable[str]) -> Any:
    """Anything else that comes back is read as empty."""
    known = {option.casefold(): option for option in options}
    return Annotated[
        str,
        Field(json_schema_extra={"enum": list(known.values())}),
        BeforeValidator(lambda said: known.get(str(said).casefold(), "")),
    ]


def list_of(item: Any, most: int) -> Any:
    return Annotated[
        list[item],
        Field(max_length=most),
        BeforeValidator(lambda said: said[:most] if isinstance(said, list) else said),
    ]


def shape(name: str, fields: dict[str, Any]) -> type[Value]:
    """Only the first field must come, so that an answer which was cut short still counts."""
    first = next(iter(fields))
    definitions: dict[str, Any] = {key: (kind, ... if key == first else None) for key, kind in fields.items()}
    return create_model(name, __base__=Value, **definitions)


def answered(answer: Value) -> dict[str, Any]:
    return {name: value for name, value in answer if value}


def _as_text(said: Any, characters: int) -> Any:
    if said is None or isinstance(said, int | float):
        said = "" if said is None else str(said)
    return " ".join(said.split())[:characters] if isinstance(said, str) else said
