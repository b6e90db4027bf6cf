"""What a model can do, and its quirks. Callers ask this and never look at a model's name."""

import re
from dataclasses import dataclass

from planner.trip.value import Value

SMALL_BILLIONS = 4  # of parameters; below this a model fills in what nobody said, and cannot be trusted with tools
USUAL_CONTEXT_TOKENS = 8192


class Abilities(Value):
    tools: bool = False
    small: bool = False
    free_quota: bool = False  # a few dozen calls a day, so they must be spared
    thinking: bool = False
    local: bool = False  # prompts stay on this computer or its own network
    context_tokens: int = USUAL_CONTEXT_TOKENS


@dataclass(frozen=True)
class Profile:
    """What servers do not say about a family of models. Where a server does say, it is believed instead."""

    tools: bool = False
    small: bool = False
    thinking: bool = False
    always_thinks: bool = False  # so its answer needs room for the thoughts
    think_level: str | None = None  # the least that it takes, when it takes levels and not on or off
    schema_from_ollama: tuple[int, ...] = ()  # with thinking off, older versions silently ignore a schema
    ignores_schema: bool = False


# The first pattern found in the name wins.
PROFILES = {
    r"-mlx\b": Profile(ignores_schema=True),
    r"gpt-oss": Profile(tools=True, thinking=True, always_thinks=True, think_level="low"),
    r"deepseek-r1|qwq|magistral|thinking|reason": Profile(thinking=True, always_thinks=True),
    r"qwen-?3\.5": Profile(tools=True, thinking=True, schema_from_ollama=(0, 31, 2)),
    r"qwen-?3|gemma-?4": Profile(tools=True, thinking=True),
    r"gpt-5|gemini|(^|/)o\d": Profile(tools=True, thinking=True, always_thinks=True),
    r"claude": Profile(tools=True, ignores_schema=True),
    r"gpt-4|llama-?(3\.[1-3]|4)|qwen-?2\.5|mistral": Profile(tools=True),
    r"smollm|tinyllama": Profile(small=True),
}


def profile_of(name: str) -> Profile:
    return next((profile for pattern, profile in PROFILES.items() if re.search(pattern, name.lower())), Profile())


def is_small(name: str, parameter_size: str = "") -> bool:
    """By the size that the server gives, such as "4.7B", or else the one in the name."""
    size = re.search(r"(?<![a-z\d.])(\d+(?:\.\d+)?)([bm])\b", f"{parameter_size} {name}".lower())
    if not size:
        return profile_of(name).small
    return float(size[1]) / (1000 if size[2] == "m" else 1) < SMALL_BILLIONS


def is_cloud_name(name: str) -> bool:
    """Ollama passes these on to ollama.com, through the same local port."""
    return name.lower().endswith((":cloud", "-cloud"))
