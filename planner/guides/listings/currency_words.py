"""How listings write currencies, and which one a sign or word means in each country."""

import re

from planner.atlas.countries import country
from planner.atlas.money import currencies

# Where several currencies share a word, the country settles it. A starred one is meant in any other country.
_WORDS = {
    "€ euro euros": "*EUR", "£": "*GBP GIP FKP SHP", "us$ u$s u$ $us usd$": "*USD",
    "$ dollar dollars": "*USD CAD AUD NZD SGD HKD TWD BND FJD NAD", "¥ ￥": "JPY CNY", "yen 円": "*JPY",
    "yuan rmb 元": "CNY TWD", "₩ won": "*KRW", "₹": "*INR", "rs ₨ rupee rupees": "INR PKR LKR NPR MUR SCR",
    "nrs": "*NPR", "฿ baht": "*THB", "₫ dong đ": "*VND", "rp rupiah": "*IDR", "rm ringgit": "*MYR", "₱ php": "*PHP",
    "p": "PHP BWP", "peso pesos": "MXN PHP COP CLP ARS UYU DOP CUP", "kr kroner kronor": "SEK NOK DKK ISK",
    "kč kc": "*CZK", "zł zl zloty": "*PLN", "ft forint forints": "HUF", "lei": "RON MDL", "leva lev лв": "*BGN",
    "₺ tl": "*TRY", "lira": "TRY", "₽ руб rubles roubles": "RUB BYN", "₴ грн hryvnia": "*UAH", "₪ nis shekels": "*ILS",
    "₾ lari": "*GEL", "֏ dram": "*AMD", "₼ manat": "AZN TMT", "₸ tenge": "*KZT", "som sum": "KGS UZS", "₮": "*MNT",
    "kip ₭": "*LAK", "riel": "*KHR", "kyat": "*MMK", "tk ৳ taka": "*BDT", "r rand": "ZAR", "r$ reais": "*BRL",
    "s/ s/. soles": "*PEN", "bs": "BOB", "q": "GTQ", "l": "HNL", "₡ colones": "*CRC", "₲ gs": "PYG", "₦ naira": "*NGN",
    "ksh": "*KES", "tsh": "*TZS", "ush": "*UGX", "birr": "*ETB", "₵ gh₵ cedis": "*GHS", "le": "EGP", "jd": "*JOD",
    "dh dirham dirhams dhs": "MAD AED", "dinar dinars din": "RSD TND JOD DZD KWD BHD IQD", "km": "BAM",
    "den denars": "*MKD", "lek lekë leke": "*ALL", "fr sfr francs": "CHF XPF XOF XAF", "cfa fcfa": "XOF XAF",
    "rial rials riyal riyals": "IRR OMR QAR SAR", "sr": "SAR", "qr": "QAR", "ar ariary": "MGA", "kn kuna": "*HRK",
    "a$ au$": "*AUD", "c$ ca$ can$": "*CAD NIO", "nz$": "*NZD", "s$": "*SGD", "hk$": "*HKD", "nt$ nt ntd": "*TWD",
    "m$ mx$ mex$": "*MXN", "ar$": "*ARS", "cl$": "*CLP", "col$": "*COP", "rd$": "*DOP", "ec$": "*XCD", "tt$": "*TTD",
    "j$": "*JMD", "bz$": "*BZD", "n$": "*NAD", "f$ fj$": "*FJD", "t$": "TOP", "b$": "BND BSD",
}  # fmt: skip
_MEANINGS = {word: codes.split() for words, codes in _WORDS.items() for word in words.split()}
# These write their own money with a dollar sign and quote US dollars too, so a bare sign could be either.
_TWO_DOLLARS = {"MXN", "ARS", "CLP", "COP", "UYU", "DOP", "CUP", "XCD", "TTD", "JMD", "BZD", "BBD", "GYD", "KYD", "BRL"}
_CODES_THAT_ARE_WORDS = {"all", "top", "cup", "try", "pen", "mad", "bob", "gel", "sos", "mop"}

_SPELLINGS = sorted({*_MEANINGS, *(code.lower() for code in currencies())}, key=len, reverse=True)
CURRENCY = "|".join(re.escape(word) + "(?![a-z])" * word[-1].isalpha() for word in _SPELLINGS)


def currency_meant(word: str, country_code: str) -> str | None:
    """None if it is unclear, or has no exchange rate. `word` is in lower case."""
    local = country(country_code).local_currency
    if word in _MEANINGS:
        codes = _MEANINGS[word]
        unclear = "*USD" in codes and len(codes) > 1 and local in _TWO_DOLLARS
        usual = next((code[1:] for code in codes if code.startswith("*") and not unclear), None)
        meant = local if local in codes else usual
    else:
        meant = None if word in _CODES_THAT_ARE_WORDS and word.upper() != local else word.upper()
    return meant if meant in currencies() else None
