"""Splits a message into clauses, and strips each of its fillers and its politeness."""

import re

from planner.talk.hearing.verbs import ORDER

ASKING = (
    r"(?:till|until) (?:when|what)|(?:got|know) any\w*|chances? of (?:rain|snow|sun)|what(?!ever)\w*|when|where\w*"
    r"|which(?! (?:we|i) )|who|why|how\w*|is|isn'?t|are|aren'?t|does|do (?:we|i|you|they|people|ppl|(?!less|this)\w+s)"
    r"|did|will|would(?! (?:like|love|rather|prefer))|should|shall|can(?!'|t\b| (?:only|spend|afford|stretch))"
    r"|could(?! only)|may (?:we|i)|has"
    r"|have (?:we|i|you)|am i|was|any(?:thing|where)?"
)
TELLING = (
    r"tell (?:me|us)|show|list|find(?! some savings| time| room| something| a s[lp]ot"
    r"| [$€£]?\d)|search|google|research"
    r"|look (?:up|for)|suggest|recommend|compare|explain|describe|check(?! out)|remind me (?:what|when|where|how|of"
    r"|which)|i wonder|i was wondering|(?:i(?:'?d| would) like|i want|i need) to know"
    r"|(?:(?:i'?m|we're) )?looking for"
    r"|(?:i|we) need (?:somewhere|a place) to eat|let me know|give me (?:an? |the |some )?(?:\w+ )?(?:summary|overview"
    r"|list|ideas|breakdown|tips|rundown)|summari[sz]e|name (?:a|some|me)|(?:walk|talk|run) me through"
)
_SUBJECT = (
    r"please|let'?s|you can|i|im|we|s?he|they|(?:my|our)(?= \w+(?:'s| is| are| has| can| wants| needs| \w+n't))"
    r"|(?<=, )heard|it's|it is|there'?s|don'?t|do not|no more|no need|nothing|chart"
    r"|only (?:if|when|once)|unless|not (?:just )?(?:yet|sure|on this|for this)|maybe"
)
_SO_LONG_AT = r"(?:\d+|an|one|two|three|four|half an) ?(?:hours?|hrs?|h|min\w*) (?:at|for|in)"
_FOLLOWING = r"(?:you|that|that one|those|they) can|that makes|feel free|\d+|two|three|four|five|six"
_JOINING = r"(?:and|but|then|also|so|plus|just)\s+"
_BREAK = re.compile(
    rf"(?<=[?!;\n])\s*|(?<!\bSt)(?<!\bMt)(?<!\b[ap]\.m)(?<!\b(?-i:[A-HJ-Z]))(?!(?<=\bno)\. \d)\.\s+"
    rf"|\s(?=because\b|since\b|(?<!as )(?:as )?much as (?:we|i) (?:love|like))"
    rf"|(?<=\w\w\w| us| me),? so (?=(?:no|go|less|fewer|more|lots|that'?s|there|it|the|just|only|{_FOLLOWING})\b)"
    rf"|(?:(?:,|\s[-–—]\s)\s*(?:{_JOINING})*|(?<!\bwe)(?<!\bi)(?<!you)\s(?!just)(?:{_JOINING})+)"
    rf"(?=(?:{ORDER}|{ASKING}|{TELLING}|{_SUBJECT}|(?:do|see|visit) (?:the|(?-i:[A-Z])\w+)|go to|do it (?:in|on|at)"
    rf"|{_SO_LONG_AT})\b(?<!\w and i))",
    re.IGNORECASE,
)
PAUSE = r"(?:,|\s[-–—]|\.\.+|:|(?<! is)(?<! are)(?<!'s)(?<!'re)(?<!'m)(?<! not)(?<! was)(?<! be) so| but) | ?[()] ?"
_LEAD = re.compile(r"(?i)\b((?<![\w,] )(?:for|on|in|at|instead of|rather than)(?: [\w']+){1,4}),")  # "For day 2, ..."
_INTERJECTION = (
    r"ok(?:ay)?|oh|ah|oops|nah|honestly|hm+|well|so|and|but|also|then|now|actually|please|pls|hey|hi|hello|sorry|right|yes"
    r"|yeah|anyways?|ugh|um+|er+m?|tbh|fyi|lol|alright|cool|perfect|basically|plus(?=,| (?:i|we)\b)|oh no|update(?=:)"
    r"|ps"
    r"|no(?=,| no\b| (?:i|we|let'?s)\b| wait| sorry| (?:put|undo|keep|move|make|go back)\b)"
    r"|(?:sounds \w+|nice|lovely|grand|good)(?=,)|wait|thanks|great|on reflection|btw|by the way|on second thoughts?"
    r"|instead(?! of)|go ahead and|kindly"
)
_PREAMBLE = (
    r"(?:change of plans?|(?:good|bad|great) news)(?= ?[,:!-])"
    r"|(?:one more|another|last|quick) (?:thing|one|question|change)(?= ?[,:!-])"
    r"|(?:(?:i|we)(?:'ve)? )?(?:just )?"
    r"(?:(?<=just )heard|learn(?:ed|t)|reali[sz]ed|remembered|found out|forgot to (?:say|mention))(?: that)?"
    r"|(?:i(?:'ve)? )?changed (?:my|our) minds?(?= ?[,:-] ?\w)"
    r"|note that(?= (?:we|i)\b)|in that case|(?:it )?turns out|(?:i|we) (?:think|reckon)|reckon"
    r"|i'?m afraid(?! of)|i (?:vote|suggest|say)(?: that)? we"
    r"|(?:what|all|the only \w+) (?:i|we)(?:'d| would)? \w+ is to|(?:like|as) i said"
    rf"|i (?:said|asked you to|told you to)(?= (?:{ORDER}|no)\b)"
)
_BEFORE_AN_ORDER = (
    r"you can|feel free to|just|let'?s|gonna|wanna|gotta|we(?:'ll| will| can| should| must)|(?:i|we)'d rather"
    r"|(?:(?:i|we)(?:'d|'ve| would| have)? )?(?:want|like|love|need|have|prefer|decided) (?:you )?to"
)
_FILLER = rf"(?:{_INTERJECTION}|{_PREAMBLE}|(?:{_BEFORE_AN_ORDER})(?= (?:{ORDER})\b))\b(?:[ ,!:]|- )*"
_AFTERTHOUGHT = (
    r",? (?:pls|thx|thanks|thank you|cheers|tbh|lol|i guess|i suppose|if possible|if you (?:can|would)|haha|btw|ta)"
)
_ASIDE = re.compile(  # "our son, who's 8, is"
    r"(?i),? (?:who|s?he|they)(?:'s|'re| is| are) (\d\d?(?: and \d\d?)?)(?: years old)?"
    r"(?:,|(?=[.!]|$)|(?= is | will | are | and [a-z]))"
)
_WILL_YOU = (
    r"(?:can|could|would|will) (?:you|u)(?: please| pls| maybe| perhaps| possibly| kindly| just| also)*"
    r"(?: mind| be able to)?|(?:do you )?mind(?= \w+ing)|(?:would|will) (?:it be possible|you be able) to"
    r"|(?:i was wondering|i wonder(?:ed)?|(?:it would|it'd|i'd|we'd) be (?:great|good|nice|lovely|grateful))"
    r" if (?:you|we) (?:could|can)|(?:is there )?any way to(?= \w+ the)|(?:i |we )?could(?= do with)"
    r"|(?:is there )?(?:any|a) (?:chance|way) (?:(?:you|we) (?:can|could)|of(?= \w+ing))"
)
# "Can we" asks for a change only before these; "can we walk there?" is a question.
_AFTER_CAN_WE = (
    rf"{ORDER}|also|arrive|avoid|not|be back|come (?:home|back)|go (?:home|back|.* (?:earlier|later|sooner|longer))"
    r"|(?:have|get) (?:an?|more|less|fewer|longer|this|it|\w+ (?:more|hours?|minutes))|(?:have|eat) (?:lunch|dinner)"
    r"|do \w+ (?:days|nights)|do it for|do a day trip|do\b.* (?:instead|rather|on|in the|first)"
    r"|get the \w+ (?:under|below|down)|(?:see|visit|go)\b.* (?:instead|rather than)"
)
_AFTER_CAN_IT = (
    r"be (?:a bit )?(?:less|more|(?:re)?moved|dropped|added|taken|cut|\w+er|\d+ ?(?:min|h)\w*|on \w+)"
    r"|be (?:an|one|two|three|four|half an) hours?|be at \d+|go on \w+day"
    r"|go on .* instead|move to|come (?:out|off)"
    r"|(?:start|begin|finish|end) (?:at|by|later|earlier)"
)
_POLITELY = (
    rf"(?:{_WILL_YOU}|(?:can|could)(?= [\w' ]+ (?:{_AFTER_CAN_IT})\b)"
    rf"|(?:can|could|may) (?:we|i)(?: please| just| also| maybe| possibly| perhaps)*(?= (?:{_AFTER_CAN_WE})\b)) "
)
_THE_SAME_END = re.compile(  # starting earlier moves the whole trip, but arriving earlier only lengthens it
    r"(?i)\b(?:start|begin|leave|go)( (?:\w+ ){1,3}(?:earlier|sooner|later)),? (?:and|but) (?:keep|with|still \w+)"
    r"(?: \w+){0,3} (?:same (?:return|end|last)(?: \w+)?|(?:return|end)(?: \w+)? (?:the same|as it is)|same day)"
)
_SECOND_THOUGHT = re.compile(r"(?i)\b(?:but|though) (?:we|i) (?:can'?t|cannot|won'?t)\W*$")
_PLAIN_FORMS = {
    form: verb
    for verb, forms in {
        "move": "moving moved",
        "drop": "dropping dropped",
        "skip": "skipping skipped",
        "add": "adding added",
        "remove": "removing removed",
        "stay": "staying stayed",
        "swap": "swapping swapped",
        "do": "doing",
        "see": "seeing",
        "fit": "fitting",
        "squeeze": "squeezing",
        "cut": "cutting",
        "put": "putting",
        "take": "taking",
        "make": "making",
        "shift": "shifting",
        "extend": "extending",
    }.items()
    for form in forms.split()
}


def split(text: str) -> list[str]:
    text = _THE_SAME_END.sub(r"arrive\1", text)
    text = _LEAD.sub(r"\1 ", _ASIDE.sub(r" aged \1", text))
    if _SECOND_THOUGHT.search(text):
        return [text]
    # "Could you drop it and add a park?" is an order to its end.
    text = re.sub(rf"(?i)((?:^|(?<=[.!?] ))(?:{_FILLER})*{_POLITELY}[^.!?]*)\?", r"\1.", text)
    return [part.strip() for part in _BREAK.split(text) if part.strip(" .!?\n")]


def bare(text: str) -> str:
    """Without its fillers. "Could you drop it?" is an order, so it loses its question mark too."""
    plain = re.sub(rf"(?i)^(?:{_FILLER})*|(?<=\w){_AFTERTHOUGHT}(?=[.!?]*$)", "", text)
    order = re.sub(rf"(?i)^{_POLITELY}", "", plain)
    return plain if order == plain else with_plain_verb(order).rstrip("? ")


def is_an_order(text: str) -> bool:
    return bool(re.match(rf"(?i)(?:{_FILLER})*(?:(?:{ORDER})\b|{_POLITELY})", text))


def with_plain_verb(text: str) -> str:
    return re.sub(r"^\w+", lambda word: _PLAIN_FORMS.get(word[0], word[0]), text)
