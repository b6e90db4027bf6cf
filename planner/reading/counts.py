"""Small numbers, in figures or in words."""

from planner.reading.words import LETTERS, simple

_FROM_ONE = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen",
    "ein/eine/einen/einem/einer/eins zwei drei vier fünf/fuenf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn",
    "un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze",
    "uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
    "uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici",
    "um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze treze catorze quinze",
    "een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien",
    "ett två tre fyra fem sex sju åtta nio tio",
    "jeden dwa/dwie/dwoje/dwóch trzy/troje cztery pięć sześć siedem osiem dziewięć dziesięć",
    "один/одна/одну два/две/двое/двоих три/трое/троих четыре/четверо пять шесть семь восемь девять десять",
)
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_VALUES = {
    simple(word): value
    for language in _FROM_ONE
    for value, spellings in enumerate(language.split(), start=1)
    for word in spellings.split("/")
} | {"zero": 0, "a": 1, "an": 1, "a couple of": 2, "a couple": 2, "couple of": 2, "a dozen": 12, **_TENS}

# Any word fits here and `count_of` judges it, which is far quicker to compile than a list of every number word.
COUNT = rf"(?:\d{{1,9}}|a couple(?: of)?|couple of|a dozen|(?:{'|'.join(_TENS)})[ -]{LETTERS}|{LETTERS})"


def count_of(word: str | None) -> int | None:
    if not word:
        return None
    if word.isdecimal():
        return int(word) if len(word) < 10 else None
    tens, _, units = word.replace("-", " ").partition(" ")
    if tens in _TENS and units in _VALUES:
        return _TENS[tens] + _VALUES[units]
    return _VALUES.get(word)
