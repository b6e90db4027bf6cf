"""Putting a question so that it fits, and reading the answer."""

import json
import math
import re
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic_core import from_json

T = TypeVar("T", bound=BaseModel)

LETTERS_PER_TOKEN = 3.5  # English runs at over four, so this errs on the safe side
MOST_OBJECTS_TRIED = 20
_THINKING = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*\Z", re.DOTALL | re.IGNORECASE)


def estimate_tokens(text: str) -> int:
    """More than most tokenisers need: each digit, sign and byte of another script counts as a whole token."""
    others = re.sub(r"[A-Za-z ]", "", text)
    return math.ceil((len(text) - len(others)) / LETTERS_PER_TOKEN) + len(others.encode(errors="replace"))


def cut_to(text: str, tokens: int) -> str:
    while text and (needed := estimate_tokens(text)) > tokens:
        text = text[: len(text) * max(tokens, 0) // needed]
    return text


def without_thinking(text: str) -> str:
    return _THINKING.sub("", text).strip()


def strict_schema(schema: type[BaseModel]) -> dict[str, Any]:
    """The JSON schema as strict providers want it: every field required, none extra, and no defaults."""
    result = schema.model_json_schema()
    for shape in (result, *result.get("$defs", {}).values()):
        shape.pop("title", None)
        if "properties" in shape:
            shape.update(required=list(shape["properties"]), additionalProperties=False)
            for field in shape["properties"].values():
                field.pop("title", None)
                field.pop("default", None)
    return result


def read_answer(schema: type[T], text: str, *, cut_short: bool) -> T | None:
    """The first object in the text that fits the schema. Of an answer cut short, the values that were completed."""
    text = without_thinking(text)
    for opening in list(re.finditer(r"\{", text))[:MOST_OBJECTS_TRIED]:
        rest = text[opening.start() :]
        try:
            found = from_json(rest, allow_partial=True) if cut_short else json.JSONDecoder().raw_decode(rest)[0]
            return schema.model_validate(found)
        except (ValueError, RecursionError):
            continue
    return None
