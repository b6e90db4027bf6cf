"""Which currencies a sign, code or name can stand for, and which of them the traveller means."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from babel import Locale

from planner.atlas.money import currencies
from planner.reading import languages
from planner.reading.asking import Answers, choose, quoted
from planner.reading.words import LETTERS, Words, simple, word_set
from planner.trip.errors import Refusal

DOLLARS = ("USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD")
PESOS = ("MXN", "ARS", "COP", "CLP", "PHP", "UYU", "DOP")

# The commonest comes first.
_SHARED_NAMES = {
    "$ dollar dólar dólare dollari dollaro dolarów долларов buck": DOLLARS,
    "£ pound quid sterling pfund livre libra sterline pond funtów фунтов gbp": ("GBP",),
    "€ euro eur евро": ("EUR",),
    "¥": ("JPY", "CNY"),
    "yen yene iene 円": ("JPY",),
    "yuan rmb renminbi 元": ("CNY",),
    "kr krona kronor krone kroner kronen kronur crown": ("SEK", "NOK", "DKK", "ISK", "CZK"),
    "r": ("ZAR", "BRL"),
    "rs ₨ rupee rupien roupie rupia": ("INR", "PKR", "LKR", "NPR", "MUR"),
    "peso": PESOS,
    "fr sfr franc franken franchi franco": ("CHF",),
    "dirham dh dhs": ("AED", "MAD"),
    "lira lire tl ₺": ("TRY",),
    "reais": ("BRL",),
    "złotych złote zloty": ("PLN",),
    "rouble ruble руб рублей р": ("RUB",),
    "us$ u$s $us": ("USD",),
    "c$ can$ cad$": ("CAD",),
    "au$ aud$": ("AUD",),
    "s$ sg$": ("SGD",),
    "rm": ("MYR",),
    "rp": ("IDR",),
    "฿": ("THB",),
    "₦": ("NGN",),
}
_USUALLY_MEANT = ("USD", "ZAR", "INR")  # the others of their name are rarely written without saying so
_CODES_THAT_ARE_WORDS = word_set("all try top cup pen bob gel mad sos ron cop mop bam")


@cache
def _names() -> dict[str, tuple[str, ...]]:
    found: defaultdict[str, list[str]] = defaultdict(list)
    known = sorted(currencies())
    for code in known:
        english = simple(Locale("en").currencies.get(code, code))
        for name in {english.split()[-1], *languages.currency_names(code)}:
            found[_singular(name)].append(code)
    for language in languages.LANGUAGES:
        for code, sign in Locale(language).currency_symbols.items():
            if code in known and len(sign) + (not sign.isalpha()) > 1:
                found.setdefault(simple(sign).rstrip("."), [code])
    shared = {simple(name): codes for names, codes in _SHARED_NAMES.items() for name in names.split()}
    return {name: tuple(codes) for name, codes in found.items()} | shared


def _singular(name: str) -> str:
    return " ".join(word.removesuffix("s") if len(word) > 3 else word for word in name.replace("-", " ").split())


def currencies_called(typed: str) -> tuple[str, ...]:
    name = simple(typed).strip(" .")
    if name.upper() in currencies() and (name not in _CODES_THAT_ARE_WORDS or typed.isupper()):
        return (name.upper(),)
    if name in _CODES_THAT_ARE_WORDS:
        return ()
    return _names().get(name) or _names().get(_singular(name), ())


def currency_meant(
    typed: str, codes: Sequence[str], at_home: Sequence[str], abroad: Sequence[str], answers: Answers
) -> str:
    """Settled by where the traveller lives, then by where they are going."""
    if codes == DOLLARS and typed == "$" and at_home and at_home[0] in PESOS:
        codes = ("USD", at_home[0])
    elif likely := [code for code in (*at_home, *abroad) if code in codes]:
        return likely[0]
    elif len(codes) == 1 or codes[0] in _USUALLY_MEANT:
        return codes[0]
    return ask_currency(f"Which currency do you mean by {quoted(typed)}?", codes, answers)


def ask_currency(question: str, codes: Sequence[str], answers: Answers) -> str:
    options = {f"{code} ({Locale('en').currencies.get(code, code)})": code for code in codes}
    return choose(answers, "currency", question, options, read_currency)


def read_currency(typed: str) -> str:
    codes = currencies_called(typed.upper())
    if len(codes) == 1 or (codes and codes[0] in _USUALLY_MEANT):
        return codes[0]
    if codes:
        raise Refusal(f"{quoted(typed)} names several currencies. Use a code: {', '.join(codes)}.")
    raise Refusal(f"{quoted(typed)} is not a currency that I have a rate for. Use a code such as EUR or USD.")


def read_display_currency(words: Words) -> str | None:
    """As in "show prices in euros"."""
    for match in words.find(
        rf"(?:(?:prices?|costs?|everything|amounts|totals?) in|currency(?: is|:)?) ({LETTERS}|[$€£])"
    ):
        if codes := currencies_called(words.typed(match.span(1))):
            words.take(match.span())
            return codes[0]
    return None
