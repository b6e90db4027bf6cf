"""Mends slips of the thumb and spells out short forms, in the words that carry a message's meaning."""

import re

from planner.reading.counts import count_of
from planner.reading.words import word_set
from planner.talk.calendar import SMALL_NUMBER
from planner.talk.spotting import is_everyday

SHORTEST_WITH_A_GAP = 5  # letters; a shorter word that loses one is too often another word
SHORTEST_WITH_A_WRONG_VOWEL = 8
VOWELS = "aeiou"
_KEY_WORDS = word_set(
    """
    remove move drop skip delete cancel replace swap change switch undo shorten extend include upgrade export cheaper
    budget expensive hotel hotels flight flights train trains weather night nights morning afternoon evening lunch
    breakfast vegetarian museum museums calendar chart open what where when much instead please tomorrow jacket umbrella
    temperature restaurant itinerary booking ticket tickets children adults minutes hours sister brother husband
    daughter friend joining coming people longer earlier relaxed gluten passport nearby closed anything something
    already monday tuesday wednesday thursday friday saturday sunday
    """
)
_REAL_WORDS = word_set("fight fights nigh sundry chat cart hors chang fiend char glute bother loner")
_SHORT_FORMS = {
    "u": "you", "plz": "please", "abt": "about", "tmrw": "tomorrow", "tmr": "tomorrow", "wat": "what", "teh": "the",
    "skp": "skip", "drp": "drop", "mve": "move", "wana": "want to", "budjet": "budget", "comming": "coming",
    "hte": "the", "adn": "and", "ot": "to", "r": "are", "w": "with", "b4": "before", "nite": "night", "nites": "nights",
    "arvo": "afternoon", "aft": "afternoon", "eve": "evening", "ppl": "people", "n": "and", "poss": "possible",
    "stepson": "son", "stepdaughter": "daughter", "kiddo": "kid", "whats": "what's", "wanna": "want to",
    "dont": "don't", "cant": "can't", "wont": "won't", "isnt": "isn't", "doesnt": "doesn't", "im": "I'm", "ive": "I've",
    "thats": "that's", "wheres": "where's", "whens": "when's", "hows": "how's", "bc": "because", "cos": "because",
    "grown-ups": "adults", "grownups": "adults", "vego": "vegetarian",
    "coz": "because", "cuz": "because", "til": "till", "thru": "through",
}  # fmt: skip

_TWO_DAYS = re.compile(rf"(?i)\bdays ({SMALL_NUMBER}) (?:and|&) ({SMALL_NUMBER})\b")
_HALF_A_THOUSAND = re.compile(rf"(?i)\b({SMALL_NUMBER}) and a half (?:thousand|grand)")
_NUMBERED = re.compile(r"(?:^|[,;.]?\s+)(?:\(?[1-9a-d]\)|(?<=\n)[1-9]\.|^1\.) ")
_A_ROUGH_TIME = re.compile(
    r"(?i)(\b(?:earlier|later|start)\b[^.,]*?)(?:,? (?:like|say|around|about|more like)|,(?= \d\d?:))"
    r" (\d\d?(?:[:.]\d\d)?)(?= ?[ap]m|\W*$)"
)
_A_SPOKEN_TIME = re.compile(
    rf"(?i)\b(?:(?P<part>half(?: past)?|(?:a )?quarter (?:past|to)) (?P<hour>{SMALL_NUMBER})\b(?! (?:hours?|days?))"
    rf"|(?P<whole>{SMALL_NUMBER})(?:(?P<thirty>[ -]thirty)|[ -]?ish))"
)


def _on_the_clock(said: re.Match[str]) -> str:
    hour, part = count_of((said["hour"] or said["whole"]).lower()) or 0, (said["part"] or "").lower()
    if part.endswith("to"):
        return f"{hour - 1 or 12}:45"
    return f"{hour}:{'15' if 'quarter' in part else '30' if part or said['thirty'] else '00'}"


def _slips(word: str) -> set[str]:
    """Two letters exchanged, one doubled or left out, or in a long word a wrong vowel."""
    inner = range(1, len(word) - 1)
    exchanged = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in inner}
    doubled = {word[:at] + word[at] + word[at:] for at in inner}
    gaps = {word[:at] + word[at + 1 :] for at in range(1, len(word)) if len(word) >= SHORTEST_WITH_A_GAP}
    vowels = {word[:at] + vowel + word[at + 1 :] for at in inner for vowel in VOWELS if word[at] in VOWELS}
    misspelt = vowels if len(word) >= SHORTEST_WITH_A_WRONG_VOWEL else set()
    return {slip for slip in exchanged | doubled | gaps | misspelt if slip not in _REAL_WORDS and not is_everyday(slip)}


_MEANT = {slip: word for word in sorted(_KEY_WORDS) for slip in _slips(word) - _KEY_WORDS} | _SHORT_FORMS


def mended(text: str) -> str:
    def meant(word: re.Match[str]) -> str:
        is_a_name = word[0] in ("Wat", "Eve", "Cos", "R", "W", "N")
        return word[0] if is_a_name else _MEANT.get(word[0].lower(), word[0])

    text = re.sub(r"(?<!t)([aeou])\1{2,}", r"\1", re.sub("too+", "too", text))  # "waaay"
    text = _HALF_A_THOUSAND.sub(
        lambda said: f"{count_of(said[1].lower())}500", _TWO_DAYS.sub(r"day \1 and day \2", text)
    )
    text = re.sub(r"(?i)(?<=in the )([ap])\.?m\b\.?", lambda half: "morning" if half[1] in "aA" else "afternoon", text)
    text = re.sub(r"(?i)(?<=\? )if (?:so|yes|there is),? |,? if so(?=\W*$)", "", text)  # the planner will say if not
    text = text.replace(" in stead", " instead")
    text = _A_SPOKEN_TIME.sub(_on_the_clock, text)
    text = _A_ROUGH_TIME.sub(r"\1 at \2", text)
    text = _NUMBERED.sub("; ", text).lstrip("; ") if len(_NUMBERED.findall(text)) > 1 else text
    return re.sub(r"(?<![\w'/-])(?:grown-ups|[A-Za-z]\w*)(?![\w'-])", meant, text.replace("’", "'"))
