"""Whether a reading accounts for all of a clause.

The readers look for cues, so they find a change in "two more nights is out of the question". A word is accounted for
if it is mere filling, or if the clause reads otherwise without it. "Question" is neither, so that change is in doubt.
"""

import re
from collections.abc import Callable, Sequence

from planner.reading.tastes import is_about_a_theme
from planner.reading.words import word_set
from planner.talk.clause import Clause
from planner.talk.hearing.company import PERSON
from planner.talk.hearing.splitting import PAUSE
from planner.talk.hearing.verbs import ORDER
from planner.talk.revising.party import JOINING, LEAVING

Reading = Callable[[str], object]

MOST_PARTS = 4  # of one clause

_FILLING = word_set(
    """
    a able about access actually adults afford afraid after again aged aim aiming all allergic allergy allow along
    already alright also altogether am amazing an and another any anymore anything are around as at available awesome
    back be bear been before begin begins being best better between big bit both bother brilliant bring bringing btw
    bucks budget but by can celebrating chat come comes coming concerned condition cool cost costs couple currently date
    dates day days debate decided definitely desperate diet discussion disease do does doing dollars down each eager
    earlier earliest early ease eat eats eight either else end enough entire eur euro euros even evenings every
    everybody everyone exceed extra family fan fans far feel feels few find fine finish firm fifth fourth third
    five flying follow follows
    food for forgot four free from full fully fyi gbp general
    get gets getting glad go go- goes going gone gonna good got gotta
    grand great group guess had happy hard has have having he heard her here his hold holds holiday home hoping hotel
    hotels hours huge i id idea ideal if im in instead into intolerant is issues it it'll itinerary its ive jam join
    joined joining just keen keep keeps kids kind know last late later latest law least leave leaving left less let lets
    like likes list little lol longer look looking looks lot lots love lovely loves magical make makes manage max
    maximum me meals meant mention mind minutes money more mornings most moved much must my myself need needs new nice
    night nights nine no-one note nothing now observe of off ok okay old on one only options or other our ours out over
    overall pace party past people per perfect person persons
    place places plan plans play please plenty pls plus possible
    pounds prefer prefers pretty price prices problem problems put quid quite rather real reckon recovering remember
    restaurants riser risers said same saved say schedule see seeing seem seems seriously set seven sharp she shorter
    should should've show sights six slot so some something somewhere sorry sort sound sounds spare spend spending start
    starts stay staying stays still stop stops stretch strict strictly stuff such suits super supposed sure surgery tack
    take takes taking talked tbh teenage ten than thanks that the their then there there'll these they thing things
    think this those thought three through till time times to too top tops total travel traveling travelling trip
    try two
    under until up upper
    us usd use uses using vacation very visit visiting walks wanna want wants was way we week well when
    where while whole will wise with wonderful work- works worried worry would year years yes you your
    """
)
_LOADED_ADVERBS = r"hopeful|original|former|previous|near|hard|bare|rare|eventual|usual|normal|technical|occasional"
_NEGATION = r"not|never|no one|nobody|none|cannot|\w+n't|(?:do|ca|wo|is|are|does)nt"
_A_LIMIT = (
    r"than|over|above|exceed|before|after|past|beyond|until|till|LENGTH|PLACE.*PLACE|DAY.*DAY|not \d+$|TOWN.*TOWN"
)
# After these, whatever follows is colour.
_BEYOND_DOUBT = (
    r"too \w+|(?:a lot|a bit much) for|(?:joining|with) (?:us|me)|(?:coming|tag\w*) (?:along|too|as well)"
    r"|(?:dropped|pulled) out|can'?t (?:come|make it)|(?:i'?m|we're|i am|we are)(?: both| all)? (?:veg\w+|pesc\w+"
    r"|co?eliacs?)"
)
_HARD_TO_MISTAKE = rf"(?:{_NEGATION}|no|nothing|refuse)\b.* (?:before|till|until|after|past) TIME|PLACE \w+s LENGTH$"
_A_REASON = r"(?:to|for|so|as|because|since|when|while|before|if) .*"


def has_idle_negation(clause: Clause, read: Reading) -> bool:
    """As in "we can't stay two more nights", which reads the same without it."""
    if clause.has(rf"{_A_LIMIT}|{LEAVING}") or not clause.has(_NEGATION):
        return False
    core, meaning = _core(clause.text, read), read(clause.text)
    affirmed = re.sub(rf"(?i)\b(?:{_NEGATION})\b", "", core)
    return affirmed != core and read(affirmed) == meaning


def is_accounted_for(clause: Clause, read: Reading, who: str, *, is_a_fragment: bool) -> bool:
    """A fragment, such as "the market at 7 to beat the crowds", may end in any reason."""
    spare = clause.has(rf"(?:{_BEYOND_DOUBT})(.*)") or (is_a_fragment and clause.has(f"({_A_REASON})"))
    shape = (clause.shape[: spare.start(1)] if spare else clause.shape).replace(who or "\0", "")
    if clause.has(_BEYOND_DOUBT) and clause.has(JOINING):
        return True
    words = [word for word in re.findall(r"(?<![\w'])[a-z]{2,}(?:'t)?", shape) if not is_filling(word)]
    if len(words) <= bool(clause.has(_HARD_TO_MISTAKE)):
        return True
    core, meaning = _core(clause.text, read), read(clause.text)
    words = [word for word in words if _without(core, [word]) != core]

    def is_needed(gone: Sequence[str]) -> bool:
        return read(_without(core, gone)) != meaning

    # Of "parks and gardens" neither word is needed, but either would do.
    return all(
        is_needed([word]) or (is_needed(words) and not is_needed([other for other in words if other != word]))
        for word in words
    )


def idle_parts(text: str, read: Reading) -> list[str]:
    """What "and" or a comma joins on, says something, and makes no difference: the rest of a wish half read."""
    parts = [part.strip(" .!") for part in re.split(r",? and |, ", text)]
    if not 1 < len(parts) <= MOST_PARTS:
        return []
    telling = (part for part in parts if re.search(r"\d{3}|\w+ (?:in|out)$", part) and not read(part))
    return [part for part in telling if read(text.replace(part, "").strip(" ,")) == read(text)]


def _without(text: str, words: Sequence[str]) -> str:
    return re.sub(rf"(?i)\b(?:{'|'.join(words)})\b ?", "", text) if words else text


def is_filling(word: str) -> bool:
    is_an_adverb = word.endswith("ly") and not re.match(_LOADED_ADVERBS, word)
    return (
        word in _FILLING
        or is_an_adverb
        or is_about_a_theme(word)
        or bool(re.fullmatch(rf"{PERSON}|{ORDER}|{_NEGATION}|no", word))
    )


def _core(text: str, read: Reading) -> str:
    """The part between two commas that says it all, if one does."""
    parts = re.split(PAUSE, text) if not re.search(r"(?i) but (?!no more)", text) else []
    return next((part for part in parts if len(parts) > 1 and read(part) == read(text)), text)
