"""Free-text prices as money: what one adult pays to get in or to eat, or what a room costs."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from price_parser.parser import parse_number

from planner.atlas.countries import country
from planner.guides.listings.currency_words import CURRENCY, currency_meant
from planner.trip.money import Money, PriceRange

MOST_CHARACTERS = 500
WIDEST_RANGE = 40  # times its low end
MULTIPLES = {"k": 1000, "million": 1_000_000}
THREE_DECIMALS = {"KWD", "BHD", "OMR", "JOD", "TND"}  # where “1.500” is one and a half

_NUMBER = r"(?:\d{1,3}(?:[,.' ]\d{3}){1,3}|\d{1,9})(?:[.,]\d\d?)?(?!\d)(?:k\b| million)?"
_SIGN = rf"(?:{CURRENCY})"
_TO = r"(?:\+? ?- ?| to )"
_AMOUNT = re.compile(
    rf"(?<![a-z])(?P<sign>{_SIGN})(?:\.| ?\$)? ?(?P<low>{_NUMBER})(?:{_TO}(?:{_SIGN}\.? ?)?(?P<high>{_NUMBER}))?"
    rf"(?: ?(?P<code>usd|cad|aud|nzd|mxn|cop|clp|ars|pesos)\b(?! ?\$?\d))?"
    rf"|(?<![\d.,:])(?P<low_>{_NUMBER})(?: ?{_SIGN})??(?:{_TO}(?P<high_>{_NUMBER}))?(?:,-)? ?"
    rf"(?P<sign_>{_SIGN})(?!\d|(?<=[$€£¥₹]) \d)"
    r"|(?<![a-z-])(?P<free>free|no (?:charge|fee|admission (?:fee|charge))|gratis)(?![a-z-])"
)
_BREAK = re.compile(r"[;,|]|\.(?: |$)| / ")
_ASIDE = re.compile(r"\(([^()]*)\)")

# What an amount is for, from the words beside it. The first that fits is taken.
_LABELS = {
    "extra": r"parking|park and|audio|deposit|extra|additional|supplement|surcharge|rental|hire"
    r"|per (?:hour|hr|car|vehicle"
    r"|week|month|year|group|boat|kg|dozen)|/ ?(?:h|hr|hour|car|vehicle|week|wk|month|kg"
    r"|dozen)\b|an hour|annual|season "
    r"(?:pass|ticket)|membership|camera|weekly|monthly|vehicles?|cars?\b|discount|off\b(?![- ](?:season|peak))",
    "adult": r"(?<!young )adults?|foreign\w*|non-?residents?|general|regular|full(?! board| meal| \w+ breakfast)"
    r"|standard (?:ticket|adm)|normal",
    "double": r"doubles?|dbl|twins?|couples?|(?:two|2) (?:people|persons|guests)|for (?:two|2)\b|queen",
    "child": r"child\w*|kids?|youths?|juniors?|minors?",
    "reduced": r"students?|seniors?|conc\w*|reduced|famil\w+|groups?|members?|residents?|locals?|citizens?|nationals"
    r"|indians?|pensioners?|under \d+s?\b|over \d+s?\b|ages?\b|years?\b|disabled|military|veterans?|teens?",
    "bed": r"dorm\w*|(?<!\d )(?<!\d-)beds?(?! (?:and|&))|bunks?",
    "single": r"singles?|sgl",
    "side": r"auto|bicycle|parasol|beers?|pints?|cocktails?|wines?|drinks?|coffees?|teas?|starters?|appeti[sz]ers?"
    r"|desserts?|snacks?|glass"
    r"|bottle|shots?|scoop|slice|tents?|camp\w*|pitch\w*|sites?|rvs?|caravans?|suites?|triples?|tapas|cakes?|espresso",
    "main": r"mains?|entr[eé]es?|dinners?|rooms?|admission|entry|entrance",
}
_LABEL_PATTERNS = {label: re.compile(rf"(?:\b|(?=/))(?:{words})(?![a-z])") for label, words in _LABELS.items()}
_INCLUDED = re.compile(r"\b(?:incl\w*|with|w/|plus free|when accomp\w*)\b.*|\b\w+(?: (?:and|&) \w+)? included")
_PER_PERSON = re.compile(r"per person|\bpp(?:pn|n|s)?\b|\bp\.p\b|/ ?person|per bed")
_FREE_ENTRY = re.compile(
    r"(?:\W|admission|entry|entrance|access|is|are|to|of|charge|visit|enter|the|all|always|for|public|and|open|grounds"
    r"|park|museum|church|cathedral|general|adults?|but|with|donations?|\w+(?<=ed|me)|tickets?)*+"
)
PREFERRED = ("adult", "double", "main", "", "bed")


class Price(NamedTuple):
    usual: PriceRange
    child: Money | None = None
    for_one: bool = False  # a bed or a share of a room, where it is somewhere to sleep


class _Quote(NamedTuple):
    label: str
    price: PriceRange | None  # None when its currency or number is unclear
    words: str


@lru_cache(maxsize=4096)
def read_price(text: str, country_code: str) -> Price | None:
    if len(text) > MOST_CHARACTERS:
        return None
    text = re.sub(r"[‐‑‒–—―−~〜～]", "-", " ".join(text.lower().split()))
    # An aside with amounts of its own is a list apart. Any other describes the amount beside it.
    text = _ASIDE.sub(lambda aside: f";{aside[1]};" if _AMOUNT.search(aside[1]) else _BREAK.sub(" ", aside[0]), text)
    quotes = list(_quotes(text, country_code))
    chosen = _usual(quotes)
    if chosen is None or chosen.price is None:
        return None
    children = [quote.price.high for quote in quotes if quote.label == "child" and quote.price]
    child = max(children, key=lambda money: money.amount, default=None)
    return Price(chosen.price, child, chosen.label == "bed" or bool(_PER_PERSON.search(chosen.words)))


def _usual(quotes: list[_Quote]) -> _Quote | None:
    if not quotes:
        return None
    first = quotes[0]
    if first.label in ("", "main") and (_is_free(first) or all(q.label != "double" for q in quotes)):
        foreigners = [quote for quote in quotes if "foreign" in quote.words]
        return foreigners[0] if foreigners else first
    paid = [quote for quote in quotes if quote is first or not _is_free(quote)]
    # A bare amount after a labelled one, as in “parking $5, $10 at weekends”, is more of the same.
    usable = [quote for quote in paid if quote.label in PREFERRED and (quote.label or first.label in ("child", "bed"))]
    return min(usable, key=lambda quote: ("foreign" not in quote.words, PREFERRED.index(quote.label)), default=None)


def _is_free(quote: _Quote) -> bool:
    return quote.price is not None and not quote.price.high.amount


def _quotes(text: str, country_code: str) -> Iterator[_Quote]:
    matches = list(_AMOUNT.finditer(text))
    edges = [0, *(edge for match in matches for edge in match.span()), len(text)]
    gaps = [_BREAK.split(text[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    labels_lead = bool(gaps[0][-1].strip()) and bool(_label(gaps[0][-1]))
    for number, match in enumerate(matches):
        before, after = gaps[number], gaps[number + 1]
        # Words between two amounts with no comma go with one of them: “adult $5 child $2”, or “$5 adult $2 child”.
        own_before = before[-1] if number == 0 or len(before) > 1 or labels_lead else ""
        own_after = after[0] if number == len(matches) - 1 or len(after) > 1 or not labels_lead else ""
        words = f"{own_before} {_INCLUDED.sub('', own_after)}"
        if re.match(r"/\d|/$", own_after) or re.search(r"\d/$", own_before):
            yield from _listed_together(match, own_before, own_after, country_code)
        elif not match["free"]:
            yield _Quote(_label(words), _amounts(match, country_code), words)
        elif _label(words) in ("child", "reduced") or _FREE_ENTRY.fullmatch(_ASIDE.sub("", words)):
            nothing = Money(amount=Decimal(0), currency=country(country_code).currency)
            yield _Quote(_label(words), PriceRange(low=nothing, high=nothing), words)
        elif number == 0:  # free on some days, or for some part, so what follows may be the exception or the rule
            yield _Quote("extra", None, words)


def _listed_together(match: re.Match[str], before: str, after: str, country_code: str) -> Iterator[_Quote]:
    """In “adult/child €5/2” the first amount is the adult's. Any other order is left unknown."""
    label = _label(re.split(r"/(?=[a-z ])", f"{before} {after}")[0])
    yield _Quote("adult", _amounts(match, country_code) if label == "adult" and match["sign"] else None, "")


def _label(words: str) -> str:
    return next((label for label, pattern in _LABEL_PATTERNS.items() if pattern.search(words)), "")


def _amounts(match: re.Match[str], country_code: str) -> PriceRange | None:
    currency = currency_meant(match["code"] or match["sign"] or match["sign_"], country_code)
    if currency is None:
        return None
    first = match["low"] or match["low_"]
    last = match["high"] or match["high_"] or first
    low, high = _number(first, currency), _number(last, currency)
    if low and high > low * WIDEST_RANGE and low * 1000 <= high:  # “50-80,000”
        low *= 1000
    if low > high or (low and high > low * WIDEST_RANGE):
        return None
    return PriceRange(low=Money(amount=low, currency=currency), high=Money(amount=high, currency=currency))


def _number(text: str, currency: str) -> Decimal:
    digits = text.rstrip("kmilon ")
    point = "." if currency in THREE_DECIMALS else None
    return (parse_number(digits.replace("'", ""), point) or Decimal(0)) * MULTIPLES.get(text[len(digits) :].strip(), 1)
