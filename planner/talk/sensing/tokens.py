"""A message as the network sees it: markers, stems, and the marks between them."""

import re

from planner.assist.words import stem
from planner.talk.clause import Clause
from planner.talk.sensing.network import UNKNOWN

MARKERS = ("PLACE", "TOWN", "DAY", "TIME", "PART", "LENGTH")
_TOKEN = re.compile(r"[A-Z]+|\d(?:[\d,.]*\d)?k?|[a-z]+|[$€£¥%.,;:!?\"+]| - ")
_ALIKE = {"€": "$", "£": "$", "¥": "$", "!": ".", ";": ".", " - ": ","}


def tokens_of(clause: Clause) -> list[str]:
    shape = re.sub("'(?![A-Z])", "", clause.shape) + ("?" if clause.text.endswith("?") else "")
    return [_plain(token) for token in _TOKEN.findall(shape)] or [UNKNOWN]


def _plain(token: str) -> str:
    if not token[0].isdigit():
        return token if token in MARKERS else _ALIKE.get(token) or stem(token)
    if re.fullmatch(r"(?:19|20)[0-2][1-9]", token):
        return "YEAR"
    return "FEW" if len(token) < 3 and token.isdigit() else "MANY"
