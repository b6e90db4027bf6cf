"""The words around a name that tell what a sentence does with the place."""

from typing import Literal

from planner.reading.negation import DISLIKING
from planner.reading.sights import SIGHT_WORDS
from planner.reading.tastes import LIKING
from planner.reading.words import AND

# A "start" may be home or the first stop: "start in Rome and end in Venice".
# A "home" is the origin unless another is named.
Role = Literal["destination", "origin", "home", "start", "liked", "outing", "sight", "refused", "aside"]

THEN = (
    r"then|followed by|after that|afterwards|next|finally|on to|onto|onwards to|>|dann|danach|puis"
    r"|ensuite|luego|después|poi|depois|daarna|sedan|potem|затем|потом"
)
LIST_JOINS = rf"(?:[ ,/&+>-]|(?:{AND}|{THEN}|or|maybe|also|the)(?!\w))*"
THE = r"(?: the| la| le| les| l'| el| il| o| a| der| die| den| het| de)?"
TO = (
    r"to|into|in|at|around|across|through|visit\w*|see|explor\w+|tour\w*|cover\w*|destinations?|for|via"
    r"|do|doing|>|nach|à|au|aux|en|vers|pour|a|al|para|pra|hacia|por|verso|em|no|na|ao|naar|till|til|i|w|we|в|во|на"
)
SURELY_TO = r"to|in|visit|visiting|destinations?|nach|à|en|a|para|em|naar|till|do|w|в"
FROM = (
    r"from|frm|dep\.?|out of|ex|origin|(?:liv(?:e|ing)|based|located|i'm|i am|we're|we are|currently) in"
    r"|home(?: town| airport)?(?: is)?"
    r"|depart(?:ing|s|ure)?(?: city)?|leav(?:e|es|ing)|originat\w+ in|ab|abflug|abfahrt|von|aus|depuis|desde|vanuit"
    r"|vanaf|uit|från|fra|из"
    r"|(?:départ|par[st]\w*|sal\w+|saindo|venons|somos|soy|vuelo|vol) d[eoua']?|da|dall[a']|z|ze|van"
    r"|(?:wohnen?|habit\w+|viv\w+|mor\w+|wo+n\w*) (?:in|à|a|en|em)"
)
STARTING_IN = r"(?:start|begin|commenc)\w*(?: (?:our|my|the) \w+)? (?:in|at)"
LEADS: tuple[tuple[Role, str], ...] = (
    ("aside", r"(?:been|went|was|were|lived|born|grew up) (?:to|in)|(?:already )?(?:visited|seen|did|done|loved|liked)"
     r"|(?<!fly )(?<!flying )(?:back|return\w*) to"
     r"|than|(?<!all )(?<!stop )(?<!lay )over|similar to|(?:somewhere|something|places?) like|unlike"
     r"|(?:layover|transit|connecting|changing) (?:in|at|through)"),
    ("refused", (rf"(?:not|no|without|{DISLIKING}|instead of|rather than|(?:don't|do not) want)(?: to (?:go|visit"
    r"|see))?(?: to| in)?")),
    ("home", r"home to|(?:(?<=fly )|(?<=flying ))back to|originally from"
     r""
     r"|(?:liv(?:e|ing)|based) (?:near|close to|(?:just )?outside(?: of)?)"),
    ("outing", r"(?:day|side)[ -]?(?:trips?|tours?)(?: out)? to|(?:excursions?|ausflug|escursione|excursión) (?:to"
    r"|nach|à|a)"
     r"|must[ -]see|(?:stay|staying|hotel|sleep) (?:near|close to)|(?:near|close to)"),
    ("origin", FROM),
    ("liked", LIKING),
)  # fmt: skip
BEFORE_A_PERSON = (
    r"(?:my|our) (?:\w+ )?(?:wife|husband|partner|\w*friend|son|daughter|sister|brother|mum|mom|dad|baby|dog)"
    r"|with|me and|named|called|name is|i'm|i am|(?:thanks|regards|cheers),?"
)
STOPOVER = r"stop[ -]?overs?|stop(?:ping)?(?: off| over)?|zwischenstopp?|escale|escala|scalo|tussenstop"
ON_THE_WAY = r"(?:on (?:the|my|our) way|en route|auf dem weg|de camino|onderweg)"
SIGHTS = rf"{SIGHT_WORDS}|pass|style|united|fc|airlines?|airways"
FOODS = r"food|cuisine|dishes|restaurants?|sandwich(?:es)?|dinner|duck|sprouts|wine|cheese|steak|pizza|bagels?|beef"
