"""Mends slips of the thumb in the words that carry a message's meaning."""

import re

from planner.reading.words import word_set
from planner.talk.spotting import is_everyday

SHORTEST_WITH_A_GAP = 5  # letters; a shorter word that loses one is too often another word
_KEY_WORDS = word_set(
    "remove move drop skip delete cancel replace swap change switch undo shorten extend include upgrade export "
    "cheaper budget expensive hotel hotels flight flights train trains weather night nights morning afternoon evening "
    "lunch breakfast vegetarian museum museums calendar chart open what where when much instead please tomorrow "
    "jacket umbrella temperature restaurant itinerary booking ticket tickets children adults minutes hours "
    "monday tuesday wednesday thursday friday saturday sunday"
)
_REAL_WORDS = word_set("fight fights nigh sundry chat cart hors")
_SHORT_FORMS = {"u": "you", "plz": "please", "abt": "about", "tmrw": "tomorrow", "tmr": "tomorrow", "wat": "what"}


def _slips(word: str) -> set[str]:
    """Two letters exchanged, or one doubled or left out."""
    inner = range(1, len(word) - 1)
    exchanged = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in inner}
    doubled = {word[:at] + word[at] + word[at:] for at in inner}
    gaps = {word[:at] + word[at + 1 :] for at in inner if len(word) >= SHORTEST_WITH_A_GAP}
    return {slip for slip in exchanged | doubled | gaps if slip not in _REAL_WORDS and not is_everyday(slip)}


_MEANT = {slip: word for word in sorted(_KEY_WORDS) for slip in _slips(word) - _KEY_WORDS} | _SHORT_FORMS


def mended(text: str) -> str:
    return re.sub(r"(?<![\w'-])[A-Za-z]+(?![\w'-])", lambda word: _MEANT.get(word[0].lower(), word[0]), text)
