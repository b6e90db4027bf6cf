"""English numbers in words, turned into figures so that they can be compared."""

import re

from planner.reading.counts import count_of

_SMALL = (
    r"(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)"
    r"(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|eleven|twelve|zero|one|two|three|four|five|six|seven|eight|nine|ten"
)
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "grand": 1000, "k": 1000, "million": 1_000_000}
_SCALE = "|".join(_SCALES)
_NUMBER = re.compile(
    rf"\b(?:\d+(?:\.\d+)? ?(?:{_SCALE})|a(?= (?:dozen|hundred|thousand|million)\b)"
    rf"|a couple(?: of)?(?= (?:{_SCALE})\b)|{_SMALL})\b(?:[ -](?:{_SCALE})\b(?: (?:and )?(?:{_SMALL})\b)?)*"
)
_PART = re.compile(rf"\d+(?:\.\d+)?|\ba couple|\ba\b|\b(?:{_SMALL})\b|{_SCALE}")


def in_figures(text: str) -> str:
    """For lower-case text: "two and" stays "2 and", "fifteen hundred" and "1,500" both become "1500"."""
    return _NUMBER.sub(_figure, re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))


def _figure(number: re.Match[str]) -> str:
    total = group = 0.0
    for part in _PART.findall(number[0]):
        if part not in _SCALES:
            group += float(part) if part[0].isdigit() else count_of(part) or 0
        elif _SCALES[part] < 1000:
            group *= _SCALES[part]
        else:
            total, group = total + group * _SCALES[part], 0
    return f"{total + group:.0f}"
