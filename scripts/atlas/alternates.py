"""Which of GeoNames' alternate names to keep. They carry no language, and most are transliterations or codes."""

import unicodedata
from functools import cache

from rapidfuzz import fuzz
from wordfreq import top_n_list  # type: ignore[import-not-found]

from planner.atlas.keys import name_key
from scripts.atlas.place import Place

SHORTEST_NAME = 4  # letters
COMMON_WORDS = 20_000  # in each language
LEAST_LIKENESS = 60  # per cent, for another spelling of the same name
LEAST_PROMINENCE = 20_000  # smaller towns go by their own name everywhere
KNOWN_ABROAD = 300_000
NAMES_IF_KNOWN_ABROAD = 50
SPELLING_SHARE = 0.3
OTHER_NAME_SHARE = 0.02  # former names and nicknames must not outweigh a town that has the name now
LOCAL_SCRIPTS = {
    "CJK": "CN HK JP MO TW",
    "CYRILLIC": "BG BY KG KZ MK MN RS RU UA",
    "GREEK": "CY GR",
    "HANGUL": "KR",
    "THAI": "TH",
}
SCRIPTS_OF_VISITORS = ("CJK", "CYRILLIC", "KATAKANA")


def rare_names(town: Place, alternates: list[str]) -> dict[str, float]:
    if town.prominence < LEAST_PROMINENCE:
        return {}
    known_abroad = town.prominence >= KNOWN_ABROAD or len(alternates) >= NAMES_IF_KNOWN_ABROAD
    shares = {name: _share(town, name, known_abroad) for name in alternates if len(name_key(name)) >= SHORTEST_NAME}
    return dict(sorted(((name, share) for name, share in shares.items() if share), key=lambda pair: pair[1]))


def _share(town: Place, name: str, known_abroad: bool) -> float:
    key, own = name_key(name), name_key(town.name)
    script = unicodedata.name(name[0], "?").split()[0]
    if key in common_words("en"):
        return 0
    if script != "LATIN":
        return 0 if _is_continental_word(key) else _share_of_script(town, script)
    if not name[0].isupper() or name.isupper():
        return 0
    if fuzz.ratio(key, own) >= LEAST_LIKENESS or own.startswith(f"{key} "):
        return SPELLING_SHARE if known_abroad or not _is_continental_word(key) else 0
    return OTHER_NAME_SHARE if known_abroad and not _is_continental_word(key) else 0


def _share_of_script(town: Place, script: str) -> float:
    if town.country in LOCAL_SCRIPTS.get(script, ""):
        return 1 if town.famous else SPELLING_SHARE
    return SPELLING_SHARE if town.famous and script in SCRIPTS_OF_VISITORS else 0


def _is_continental_word(key: str) -> bool:
    return any(key in common_words(language) for language in ("de", "es", "fr", "it", "nl", "pt"))


@cache
def common_words(language: str) -> frozenset[str]:
    return frozenset(name_key(word) for word in top_n_list(language, COMMON_WORDS))
