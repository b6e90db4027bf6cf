"""The choices with a few set values: diet, ways of travelling, style, pace, purpose, events and mobility."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from planner.reading.asking import quoted
from planner.reading.negation import NOT, is_negated
from planner.reading.words import Words, simple
from planner.trip.errors import Refusal
from planner.trip.guide import EventKind, Mode
from planner.trip.place import Diet, Style
from planner.trip.request import Pace, Purpose
from planner.trip.text import listed

T = TypeVar("T", bound=str)


@dataclass(frozen=True)
class Choices(Generic[T]):
    what: str
    phrases: Mapping[T, str]
    reach: int = 3  # words that may stand between a "not" and the phrase
    tail: str = ""  # words that belong to the phrase and add nothing

    def read(self, words: Words) -> tuple[tuple[T, ...], tuple[T, ...]]:
        """The values wanted, in the order given, and those turned down."""
        found = []
        for value, phrase in self.phrases.items():
            for match in words.find(phrase):
                is_refused = is_negated(words, match.span(), self.reach)
                found.append((match.start(), value, is_refused))
                words.take(words.widened(match.span(), before=NOT if is_refused else "", after=self.tail))
        refused = dict.fromkeys(value for _, value, is_refused in sorted(found) if is_refused)
        return tuple(dict.fromkeys(value for _, value, _ in sorted(found) if value not in refused)), tuple(refused)

    def read_field(self, typed: str) -> tuple[tuple[T, ...], tuple[T, ...]]:
        """In a field of its own a value's bare name is enough, though in a sentence it might mean something else."""
        if simple(typed).strip() in ("none", "no", "any"):
            return (), ()
        wanted, refused = Choices(self.what, {v: f"{p}|{v}s?" for v, p in self.phrases.items()}, 1).read(Words(typed))
        if not wanted and not refused:
            raise Refusal(f"{quoted(typed)} is not a {self.what} that I know. Choose {listed(self.phrases, 'or')}.")
        return wanted, refused


DIETS = Choices[Diet](
    "diet",
    {
        "pescatarian": r"pesc[ae]tarians?|pescetarisch",
        "vegan": r"vegans?|vegan[aoeir]\w{0,2}|plant[ -]based|végétalien\w*|веган\w*",
        "vegetarian": (
            r"v[eé]g[eé]tari\w+|veggies?|(?<!non-)veg|(?:no|don'?t eat|do not eat|without) meat|meat[ -]free"
            r"|вегетариан\w+"
        ),
        "halal": r"halal",
        "kosher": r"kosher|koscher|casher",
        "gluten-free": r"gluten[ -]?(?:free|frei\w*|vrij|intoleran\w+|allergy)|co?eliacs?|celíac[oa]s?"
        r"|(?:no|sans|sin|sem|senza|ohne|without|can'?t (?:eat|have)|allergic to) gluten?|senza glutine",
        "dairy-free": r"(?:dairy|lactose)[ -]?(?:free|intoleran\w+|allergy)|laktosefrei"
        r"|(?:no|sans|sin|without|can'?t (?:eat|have)|allergic to) (?:dairy|lactos[ea])",
    },
    reach=2,
    tail=r"food|diet|options|meals|restaurants|only|friendly",
)
MODES = Choices[Mode](
    "way of travelling",
    {
        "train": (
            r"trains?|rail(?:way)?|interrail\w*|eurostar|shinkansen|zug|bahn|tren|treno|trem|comboio|trein|tåg"
            r"|pociągiem|поезд\w*"
        ),
        "bus": r"bus(?:es|ses)?|coach(?:es)?|autobús|ônibus|autocarro",
        "car": r"(?<!cable )(?<!old )(?<!classic )(?<!vintage )cars?"
        r"|(?:self[ -]?)?driv(?:e|ing)|road ?trip|auto|mietwagen|voiture|coche|macchina|carro",
        "ferry": r"ferry|ferries|fähre|traghetto|veerboot",
        "flight": (
            r"fl(?:y|ying|ights?)|(?:air|aero)?planes?|by air|air travel|flug(?:zeug)?|flüge|fliegen|avión|aereo"
            r"|avião|vliegtuig|vliegen"
        ),
    },
    reach=6,
    tail=r"only|travel|hire|rental",
)
STYLES = Choices[Style](
    "style",
    {
        "mid-range": r"mid[ -]?(?:range|priced?|budget)|moderate(?:ly priced| budget)|[34][ -]stars?"
        r"|(?:three|four)[ -]star|nothing (?:too )?fancy|mittelklasse",
        "luxury": (
            r"luxur\w+|(?:5|five)[ -]stars?|high[ -]end|upscale|splurge|no expense spared|money is no object"
            r"|luxus\w*|luxe|lujo|lusso|luxo"
        ),
        "budget": r"on a (?:\w+ )?(?:budget(?! of| ?\0)|shoestring)|(?:low|tight|small|student)[ -](?:budget|cost)"
        r"|cheap\w*|backpack\w+|hostels?"
        r"|budget(?=[ -](?:trip|travel|holiday|friendly|style|hotels?|weekend|break|vacation))"
        r"|(?<=style: )budget|budget(?::| is) (?:low|tight|small)|(?<=, )budget(?=,|$)"
        r"|affordable|inexpensive|günstig\w*|pas cher|petit budget|barat[oa]|económic[oa]|goedko\w+",
    },
    tail=r"hotels?|style",
)
PACES = Choices[Pace](
    "pace",
    {
        "relaxed": r"relax\w*|slow(?:ly)?|leisurely|laid[ -]back|chill(?:ed)?|lazy|easy[ -]?going|easy pace"
        r"|take it easy|unhurried"
        r"|(?:no|not|nothing|don't) (?:too )?(?:rush(?:ed|ing)?|packed|busy|hectic)|entspannt\w*|gemütlich\w*"
        r"|tranquill?[oae]|relajad[oa]|rilassa\w+|rustig",
        "moderate": r"(?:moderate|medium|normal|balanced)(?= pace)|(?<=pace: )moderate",
        "packed": (
            r"(?:action[ -]|jam[ -])?packed|fast[ -]paced?|intense|busy (?:schedule|days|itinerary)"
            r"|(?:see|do) (?:as much as (?:possible|we can|i can)|everything)"
        ),
    },
    tail=r"pace|paced|schedule|days|itinerary",
)
PURPOSES = Choices[Purpose](
    "purpose",
    {
        "romantic": (
            r"romanti\w+|honeymoon\w*|anniversary|flitterwochen|hochzeitsreise|lune de miel|luna d[ei] miele?"
            r"|lua de mel|en amoureux|viaggio di nozze"
        ),
        "business": r"business(?! class)|work trip|for work|conference|geschäftsreise|dienstreise|affaires|negocios",
        "family": r"family(?![ -]friendly| activities)|familie\w*|famille|familia|famiglia|gezin",
        "adventure": r"adventure(?= trip| holiday| travel| vacation)",
        "solo": r"solo(?= trip| travel\w*|[,.]|$)",
        "leisure": r"leisure",
    },
)
EVENTS = Choices[EventKind](
    "kind of event",
    {
        "music": r"concerts?|gigs?|live music|music (?:festivals?|events?)|konzerte?|conciertos?|concerti",
        "sport": (
            r"sport(?:s|ing)? events?|(?:football|soccer|baseball|basketball|rugby|hockey|cricket|nba) (?:match"
            r"|game)(?:e?s)?"
        ),
        "arts": r"theat(?:re|er)|ballet|musicals?|exhibitions?|broadway show",
        "comedy": r"comedy|stand-?up",
        "family": r"(?:family|kids'?|children's) (?:events?|shows?)",
        "film": r"film festivals?|cinema",
        "food": r"(?:food|wine|beer) (?:festivals?|events?)",
        "culture": r"(?:cultural|local|traditional) (?:festivals?|events?)|festivals",
    },
)
MOBILITY = Choices[str](
    "level of mobility",
    {
        "limited": r"wheel ?chair\w*|(?:limited|reduced|poor|low) mobility|mobility (?:issues?|problems?|scooter"
        r"|is limited)|step[ -]free|(?:can'?t|cannot|can not|unable to) walk (?:very )?(?:far|much|long)"
        r"|(?:bad|dodgy) (?:knees?|hips?)|crutches|walking (?:stick|frame|difficulties)"
        r"|(?:no|avoid) stairs|(?:trouble|difficulty) walking|rollstuhl|barrierefrei|fauteuil roulant"
        r"|mobilité réduite|silla de ruedas|sedia a rotelle|cadeira de rodas|rolstoel",
        "full": r"full mobility",
    },
    reach=1,
    tail=r"access\w*|users?|friendly",
)


def read_modes(words: Words) -> tuple[tuple[Mode, ...], tuple[Mode, ...]]:
    """ "Flying from Leeds" and "including flights" say nothing about how to get around."""
    words.take_all(
        r"(?:incl\w*\.?|excl\w*\.?|not including|not counting|plus) (?:the )?flights?"
        r"|flights? (?:are |is )?(?:not |already )?(?:included|booked|costs?|paid|(?=\0))"
    )
    for match in words.find(
        r"(?:fly|flying|flights?)(?= (?:\0|out|from|in|into|to|home|back|lands|arrives|leaves)|\0)"
    ):
        if not is_negated(words, match.span()):
            words.take(match.span())
    return MODES.read(words)


def read_is_return_visit(words: Words) -> bool:
    if words.take_all(r"not (?:my|our) first (?:time|visit)"):
        return True
    words.take_all(r"first (?:time|visit|trip)|first[ -]timers?|never been(?: there)?(?: before)?")
    return bool(
        words.take_all(
            r"(?:second|third|fourth|2nd|3rd|4th|repeat) (?:time|visit|trip)|been (?:there )?(?:before|twice"
            r"|many times)|(?:already )?(?:seen|done) the (?:main|big|usual) (?:sights|stuff)"
        )
    )
