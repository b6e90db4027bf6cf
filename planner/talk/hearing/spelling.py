"""Mends slips of the thumb in the words that carry a message's meaning."""

import re

from planner.reading.words import word_set
from planner.talk.spotting import is_everyday

SHORTEST_WITH_A_GAP = 5  # letters; a shorter word that loses one is too often another word
SHORTEST_WITH_A_WRONG_VOWEL = 8
VOWELS = "aeiou"
_KEY_WORDS = word_set(
    "remove move drop skip delete cancel replace swap change switch undo shorten extend include upgrade export "
    "cheaper budget expensive hotel hotels flight flights train trains weather night nights morning afternoon evening "
    "lunch breakfast vegetarian museum museums calendar chart open what where when much instead please tomorrow "
    "jacket umbrella temperature restaurant itinerary booking ticket tickets children adults minutes hours "
    "joining coming people longer earlier relaxed gluten passport nearby closed anything something already "
    "monday tuesday wednesday thursday friday saturday sunday"
)
_REAL_WORDS = word_set("fight fights nigh sundry chat cart hors")
_SHORT_FORMS = {"u": "you", "plz": "please", "abt": "about", "tmrw": "tomorrow", "tmr": "tomorrow", "wat": "what"} | {
    "teh": "the", "hte": "the", "adn": "and", "ot": "to", "r": "are", "w": "with", "b4": "before", "nite": "night",
    "nites": "nights", "arvo": "afternoon", "aft": "afternoon", "eve": "evening", "ppl": "people", "whats": "what's",
}  # fmt: skip

_A_ROUGH_TIME = re.compile(
    r"(?i)(\b(?:earlier|later|start)\b[^.,]*?),? (?:like|say|around|about"
    r"|more like) (\d\d?(?:[:.]\d\d)?)(?:ish)?(?= ?[ap]m|\W*$)"
)


def _slips(word: str) -> set[str]:
    """Two letters exchanged, one doubled or left out, or in a long word a wrong vowel."""
    inner = range(1, len(word) - 1)
    exchanged = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in inner}
    doubled = {word[:at] + word[at] + word[at:] for at in inner}
    gaps = {word[:at] + word[at + 1 :] for at in inner if len(word) >= SHORTEST_WITH_A_GAP}
    vowels = {word[:at] + vowel + word[at + 1 :] for at in inner for vowel in VOWELS if word[at] in VOWELS}
    misspelt = vowels if len(word) >= SHORTEST_WITH_A_WRONG_VOWEL else set()
    return {slip for slip in exchanged | doubled | gaps | misspelt if slip not in _REAL_WORDS and not is_everyday(slip)}


_MEANT = {slip: word for word in sorted(_KEY_WORDS) for slip in _slips(word) - _KEY_WORDS} | _SHORT_FORMS


def mended(text: str) -> str:
    def meant(word: re.Match[str]) -> str:
        is_a_name = word[0].istitle() and word[0].lower() in _SHORT_FORMS  # "Wat Pho"
        return word[0] if is_a_name else _MEANT.get(word[0].lower(), word[0])

    text = _A_ROUGH_TIME.sub(r"\1 at \2", text)
    return re.sub(r"(?<![\w'/-])[A-Za-z]\w*(?![\w'-])", meant, text.replace("’", "'"))
