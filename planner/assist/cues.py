"""For each field of the form, what the model is asked and which words must bear its answer out."""

from planner.assist.evidence import Amount, Choice, Evidence, Headcount, Phrase
from planner.reading.negation import DISLIKING

_COPY = "copied from the text"
_LEAVING = r"from|out of|based in|live in|living in|home is|aus|von|depuis|desde|da|vanuit"
_LIKING = (
    r"lov(?:e|es|ing)|likes?|enjoys?|adores?|into|fans? of|keen on|mad about|crazy about|obsessed with|fond of|fancy"
    r"|suckers? for|weakness for|passion\w*|happily|live for|dying to|hoping for|dream\w* of|lieben|aimons|gustan?"
)
_LIKED = r"fans?|lovers?|nerds?|buffs?|geeks?|addicts?|junkies|nuts|(?:is|are) (?:my|our) (?:thing|passion)"
_DISLIKING = rf"{DISLIKING}|spare (?:me|us)|had enough of|not (?:into|keen on)|do without|loathe|steer clear of|no more"
_DISLIKED = r"bores?|leaves? (?:me|us) cold|(?:is|are)(?:n't| not) (?:my|our|for)|(?:is|are) (?:boring|overrated)"
_MONTH = r"(?:jan|feb)(?:r?uary)?|march|april|may|june|july|aug(?:ust)?|oct(?:ober)?|(?:sept?|nov|dec)(?:ember)?"
_NO = r"(?:no|not|never|nothing|without|off|gave up|hate|allergic|intolerant|terrified|struggles?|\w+n't)(?: \w+){0,3}"
_DATE = rf"\d\d?(?:st|nd|rd|th)|{_MONTH}|christmas|easter"
_TIME = r"\d\d?(?:[:.]\d\d)? ?(?:am|pm|h|ish)?|seven|eight|nine|ten|eleven|noon|midnight"

CUES: dict[str, Evidence] = {
    "destinations": Phrase(
        f"the place to visit, {_COPY}",
        before=r"to|in|visit\w*|see|explor\w+|around|tour\w*|nach",
        after=r"trip|holiday|break|calling|beckons",
        never_after=_LEAVING,
    ),
    "origin": Phrase(f"the town they set out from, {_COPY}", before=_LEAVING, after=r"folk|based|locals|is home"),
    "start": Phrase(f"the date of arrival, {_COPY}", before=r"arriv\w+|land\w*|start\w*|from|get in", holds=_DATE),
    "end": Phrase(f"the date of leaving, {_COPY}", before=r"until|till|back|home|return\w*|end\w*", holds=_DATE),
    "adults": Headcount(
        "how many adults travel, counting the writer",
        one=r"wife|husband|partner|spouse|missus|hubby|other half|better half|(?:boy|girl)friend|fiancee?|friend|mate"
        r"|pal"
        r"|buddy|colleague|sister|brother|mum|mom|mother|dad|father|aunt|uncle|cousin|gran|grandma|grandpa|flatmate",
        several=r"friends|mates|pals|buddies|colleagues|lads|grown-?ups|sisters|brothers|cousins|others|of us",
        pairs=r"parents|grandparents|in-laws",
        with_writer=True,
    ),
    "children": Headcount(
        "how many children travel",
        one=r"toddler|baby|infant|teen(?:ager)?|little one|youngster|kiddo|grandchild",
        several=r"toddlers|babies|teens|teenagers|little ones|youngsters|kiddos|grandchildren|grandkids|nippers",
        pairs=r"twins",
    ),
    "budget": Amount(
        "the money for the whole trip, in figures",
        cue=r"spend|blow|afford|budget|saved|to play with|grand|quid|bucks|tops|kitty|pot",
        currencies={"GBP": r"quid|pounds?|sterling", "USD": r"bucks|dollars?", "EUR": r"euros?"},
    ),
    "currency": Phrase(
        f"the currency to show prices in, {_COPY}", before=r"(?:prices|costs|think|count|everything|quote\w*) in"
    ),
    "style": Choice(
        "budget, mid-range or luxury",
        {
            "budget": r"skint|broke|tight|pennies|penny|thrift\w*|frugal\w*|students?|bargains?|hard up|strapped"
            r"|scrimp\w*"
            r"|(?:not|no|little|\w+n't)(?: \w+){0,2} (?:money|cash|rich)|afford\w*|günstig|pas cher|barato|economico",
            "mid-range": r"comfortable|comfy|decent|middle|middling|reasonabl\w+|sensibl\w+|nothing (?:too )?fancy",
            "luxury": r"splash\w*|splurg\w+|spoil\w*|pamper\w*|treat (?:our|my)sel\w+|no object|no expense|finest"
            r"|lavish"
            r"|posh|swanky|indulg\w+|in style|royalty|lujo|luxe|lusso",
        },
    ),
    "purpose": Choice(
        "family, romantic, adventure, business or solo",
        {
            "family": r"grand(?:children|kids)|little ones|whole (?:clan|tribe|brood)|half[ -]term",
            "romantic": r"propos(?:e|ing|al)|pop the question|newly-?weds?|just (?:got )?married|sweetheart"
            r"|valentine\w*",
            "adventure": r"adrenaline|thrills?|daredevils?|off the grid|expedition",
            "business": r"clients?|meetings?|trade (?:fair|show)|summit|seminar|the office|my (?:boss|employer|firm)",
            "solo": r"(?:by|to) myself|on my (?:own|tod)|me[ -]time|my own company",
        },
    ),
    "pace": Choice(
        "relaxed, moderate or packed",
        {
            "relaxed": r"potter\w*|amble|dawdl\w+|mooch\w*|linger\w*|laz[ey]\w*|slow\w*|easy|gentl[ey]|unwind|recharge"
            rf"|naps?|tire[sd]?|exhausted|breathe|{_NO} (?:rush|hurr|rac)\w+|no (?:rush|hurry)",
            "moderate": r"balanced?|steady|happy medium|bit of both",
            "packed": r"cram\w*|squeeze|non-?stop|whirlwind|dawn (?:to|till|until)|every (?:minute|second|hour)"
            r"|flat out"
            r"|as much as|on the go|energetic|tireless|sleep when",
        },
    ),
    "interests": Phrase(
        f"things they like, {_COPY}",
        before=_LIKING,
        after=_LIKED,
        never_after=rf"{_DISLIKING}|(?:would|'d) like",
        many=True,
    ),
    "dislikes": Phrase(f"things they dislike, {_COPY}", before=_DISLIKING, after=_DISLIKED, negative=True, many=True),
    "events": Choice(
        "music, sport, arts, comedy or film",
        {
            "music": r"gigs?|bands?|recitals?|orchestra|djs?",
            "sport": r"(?:a|the) (?:match|game|race|derby)|fixtures?",
            "arts": r"a play|ballet|vernissage|exhibitions?",
            "comedy": r"stand-?up|comedians?|improv",
            "film": r"screenings?|premieres?|flicks?",
        },
    ),
    "diet": Choice(
        "vegetarian, vegan, pescatarian, halal, kosher, gluten-free or dairy-free",
        {
            "vegetarian": rf"{_NO} (?:meat|animals|a face)|meatless|herbivores?",
            "vegan": rf"plants? only|only(?: eat)? plants|{_NO} animal(?: products?)?",
            "pescatarian": r"fish but|(?:only|except) (?:fish|seafood)|fish is (?:fine|ok\w*)",
            "halal": r"zabiha|dhabiha",
            "kosher": r"kashrut|glatt",
            "gluten-free": rf"{_NO} (?:wheat|gluten)|(?:wheat|gluten) (?:makes|allergy)",
            "dairy-free": rf"{_NO} (?:milk|dairy|lactose)|(?:milk|dairy) (?:makes|allergy)",
        },
    ),
    "travel_by": Choice(
        "train, car, bus, ferry or no flights",
        {
            "train": r"rails?|railways?|sleeper|interrail\w*|eurail",
            "car": r"wheels?|motor\w*|camper\w*|our van",
            "bus": r"coach(?:es)?|greyhound",
            "ferry": r"by sea|sail(?:ing)? (?:over|across|there)",
            "no flights": rf"overland|on the ground|{_NO} (?:planes?|aircraft)",
        },
    ),
    "passport": Phrase(
        f"the country of their passport, {_COPY}",
        before=r"passports? (?:is|are|from)|citizens? of|nationals? of|nationality",
        after=r"passports?|citizens?|nationals?|papers",
    ),
    "mobility": Choice(
        "limited, if walking or stairs are hard for anyone",
        {
            "limited": r"knees?|hips?|crutch\w*|cane|walking (?:stick|frame)|zimmer|rollator|arthriti\w+|frail|unsteady"
            rf"|{_NO} (?:stairs|steps|walk far)"
        },
    ),
    "earliest_start": Phrase(
        f"the earliest time to start a day, {_COPY}",
        before=r"(?:up|bed|sleep|asleep|surface|awake|human|function)(?: \w+)? (?:before|until|till)",
        holds=_TIME,
        negative=True,
    ),
    "latest_end": Phrase(
        f"the latest time to end a day, {_COPY}",
        before=r"(?:bed|asleep|tucked up|done|back|flagging) (?:by|at)",
        holds=_TIME,
    ),
}
