"""Splits a message into clauses, and tells orders from questions and from thinking aloud."""

import re
from typing import Literal

from planner.talk.clause import Clause
from planner.talk.hearing.verbs import ADD, MOVE, PIN, REMOVE, SWAP

Mood = Literal["order", "question", "musing", "forbidding", "content"]

ORDER = (
    rf"{REMOVE}|{MOVE}|{ADD}|{SWAP}|{PIN}|unpin|unlock|make|give|keep|extend|shorten|stay|spend|take|leave|undo|redo"
    r"|export|upgrade|set|start|lighten|replan|clear|raise|increase|reduce|lower|slow|save|use|fit|squeeze|allow|trim"
    r"|knock|shave|bump|lose|pack|finish|end|delay|free up|revert|go back|restore"
    r"|plan(?= an? )|dial|tone|scale|simplify|count|buy|book(?= (?:us|a|the|it))|cross|tighten|tack|cram|update"
    r"|download"
    r"|print|send|block|sub|halve"
    r"|double"
    r"|stretch|lengthen|stick|pop|book us|cap|limit"
)
_ASKING = (
    r"(?:till|until) (?:when|what)|(?:got|know) any\w*|chances? of (?:rain|snow|sun)|what\w*|when|where\w*"
    r"|which(?! (?:we|i) )|who"
    r"|why|how\w*|is|isn'?t|are|aren'?t|does|do (?:we|i|you|they|people|ppl|(?!less|this)\w+s)|did|will"
    r"|would(?! (?:like|love|rather|prefer))|should|shall|can(?!'|t\b)|could|may (?:we|i)|has|have (?:we|i|you)|am i"
    r"|was"
    r"|any(?:thing|where)?"
)
_TELLING = (
    r"tell (?:me|us)|show|list|find(?! some savings| time| room| something| a slot| [$€£]?\d)|search|google|research"
    r"|look (?:up|for)"
    r"|suggest"
    r"|recommend|compare|explain|describe|check(?! out)"
    r"|remind me (?:what|when|where|how|of|which)|i wonder|i was wondering|(?:i'?d like|i want|i need) to know"
    r"|(?:(?:i'?m|we're) )?looking for|(?:i|we) need (?:somewhere|a place) to eat|let me know"
    r"|give me (?:an? |the |some )?(?:\w+ )?(?:summary|overview|list|ideas|breakdown|tips|rundown)"
    r"|summari[sz]e|(?:walk|talk|run) me through"
)
_SUBJECT = (
    r"please|let'?s|i|im|we|s?he|they|(?:my|our)(?= \w+(?:'s| is| are| has| can| wants| needs| \w+n't))|it's|it is"
    r"|there'?s"
    r"|don'?t|do not|no more|no need|nothing|chart|only (?:if|when|once)|unless|not (?:just )?(?:yet|sure)|maybe"
)
_OBSERVING = r"(?:(?:looks|seems) like|i (?:see|notice)|you(?:'ve| have)? (?:\w+ed|put|got))(?!.* (?:too|rain\w*)\b)"
_SO_LONG_AT = r"(?:\d+|an|one|two|three|four|half an) ?(?:hours?|hrs?|h|min\w*) (?:at|for|in)"
_JOINING = r"(?:and|but|then|also|so|plus|just)\s+"
_BREAK = re.compile(
    r"(?<=[?!;\n])\s*|(?<!\bSt)(?<!\bMt)(?<!\b[ap]\.m)(?<!\bno)\.\s+|\s(?=because\b|since\b"
    r"|(?<!as )(?:as )?much as (?:we|i) (?:love|like))"
    r"|(?<=\w\w\w),? so (?=(?:no|go|less|fewer|more|lots|that'?s|there|it|the|just|only)\b)"
    rf"|(?:(?:,|\s[-–—]\s)\s*(?:{_JOINING})*|(?<!\bwe)(?<!\bi)(?<!you)\s(?!just)(?:{_JOINING})+)"
    rf"(?=(?:{ORDER}|{_ASKING}|{_TELLING}|{_SUBJECT}|(?:do|see|visit) (?:the|(?-i:[A-Z])\w+)|go to"
    rf"|{_SO_LONG_AT})\b(?<!and i))",
    re.IGNORECASE,
)
PAUSE = r"(?:,|\s[-–—]|\.\.+|:|(?<! is)(?<! are)(?<!'s)(?<!'re)(?<!'m)(?<! not)(?<! was)(?<! be) so| but) | ?[()] ?"
_LEAD = re.compile(r"(?i)\b((?<![\w,] )(?:for|on|in|at|instead of|rather than)(?: [\w']+){1,4}),")  # "For day 2, ..."
_FILLER = (
    r"(?:ok(?:ay)?|oh|oops|nah|honestly|hm+|well|so|and|but|also|then|now|actually|please|pls|hey|hi|hello|sorry"
    r"|right|yes|yeah|anyways?|ugh|um+|er+m?|tbh|fyi|lol|alright|cool|perfect|basically|plus(?=,| (?:i|we)\b)|oh no"
    r"|update(?=:)|ps"
    r"|(?:change of plans?|(?:good|bad|great) news|(?:one more|another|last|quick) (?:thing|one|question"
    r"|change))(?= ?[,:!-])"
    r"|(?:it )?turns out|(?:(?:i|we)(?:'ve)? )?(?:just )?(?:(?<=just )heard|learn(?:ed|t)|realised|realized|remembered"
    r"|found out"
    r"|forgot to (?:say|mention))(?: that)?"
    rf"|no(?=,| no\b| (?:i|we|let'?s)\b| wait| (?:put|undo|keep|move|make|go back)\b)|sounds \w+(?=,)|(?:i|we) reckon"
    rf"|wait|thanks|great|btw"
    rf"|by the way|on second thoughts?|instead(?! of)|go ahead and|(?:i|we) think|kindly|i'?m afraid(?! of)"
    rf"|i (?:vote|suggest|say)(?: that)? we|(?:what|all|the only \w+) (?:i|we)(?:'d| would)? \w+ is to"
    rf"|(?:like|as) i said"
    rf"|i (?:said|asked you to|told you to)(?= (?:{ORDER}|no)\b)"
    r"|(?:just|let'?s|gonna|wanna|gotta|(?:(?:i|we)(?:'d|'ve| would| have)? )?"
    r"(?:want|like|love|need|have|prefer|decided) (?:you )?to|we(?:'ll| will| can|"
    rf" should| must)|(?:i|we)'d rather)(?= (?:{ORDER})\b))\b(?:[ ,!:]|- )*"
)
_AFTERTHOUGHT = r",? (?:pls|thx|thanks|thank you|cheers|tbh|lol|i guess|i suppose|if possible|if you can|haha|btw|ta)"
_ASIDE = re.compile(
    r"(?i),? (?:who|s?he|they)(?:'s|'re| is| are) (\d\d?(?: and \d\d?)?)(?: years old)?(?:,|(?=[.!]|$)"
    r"|(?= is | will | are ))"
)  # "our son, who's 8, is"
_POLITELY = (
    r"(?:(?:can|could|would|will) (?:you|u)(?: please| pls| maybe| perhaps| possibly| kindly| just| also)*(?: mind"
    r"| be able to)?"
    r"|(?:i was wondering|i wonder(?:ed)?|(?:it would|it'd|i'd|we'd) be (?:great|good|nice|lovely|grateful)) if (?:you"
    r"|we) (?:could|can)"
    r"|(?:do you )?mind(?= \w+ing)|(?:would|will) (?:it be possible|you be able) to"
    r"|(?:is there )?any way to(?= \w+ the)"
    r"|(?:is there )?(?:any|a) (?:chance|way) (?:(?:you|we) (?:can"
    r"|could)|of(?= \w+ing))"
    rf"|(?:can|could|may) (?:we|i)(?: please| just| also| maybe| possibly| perhaps)*(?= (?:{ORDER}|avoid"
    rf"|do \w+ (?:days|nights)|go (?:home|back)|not"
    r"|be back"
    r"|come (?:home|back)"
    r"|(?:have|get) (?:an?|more|less|fewer|longer|this|it|\w+ (?:more|hours?|minutes))"
    r"|do\b.* (?:instead|rather|on|in the|first)"
    r"|(?:have|eat) (?:lunch|dinner)|do a day trip|get (?:it|the \w+) (?:under|below|down)"
    r"|(?:see|visit|go)\b.* (?:instead|rather than))\b)|(?:can|could) (?:we|i)(?= also| tack| tighten| do it for)"
    r"|(?:i |we )?could(?= do with)|(?:can"
    r"|could)(?= [\w' ]+ be (?:a bit )?(?:less|more|(?:re)?moved|dropped|added|taken|cut|\w+er|\d+ ?(?:min|h)\w*)\b"
    r"|[\w' ]+ (?:go on .* instead|move to|come (?:out|off)|be (?:an|one|two|three|four|half an) hours?|be on \w+"
    r"|(?:start|begin|finish|end) (?:at|by|later|earlier)))) "
)
_IF_YOU_PLEASE = (
    r"(?:(?:that|it)(?:'?s| is) |at all )?(?:possible|poss|ok|okay|alright|doable|not too)"
    r"|(?:you|we) (?:can|could)(?! afford)"
    r"|you don'?t mind|there(?:'s| is) (?:room|time|space)|it fits|that works"
)
CONDITION = (
    rf"(?:only )?(?:if(?! (?:{_IF_YOU_PLEASE}))|once|as soon as|when (?:i|we))|unless|in case|imagine|suppose|supposing"
)
_HEDGED = (
    rf"if(?! (?:{_IF_YOU_PLEASE}))|^(?:{CONDITION})|maybe|perhaps|might"
    rf"|whether|wonder\w*|thinking (?:of|about)|consider\w*"
    r"|not sure|unsure|tempted|in case|suppose|hypothetically|said|says|told|suggested|suggests|recommended|reckons"
    r"|(?:i|we) wish(?! to)|(?:but|though) (?:we|i) (?:can'?t|cannot|won'?t)$"
    r"|thinks|heard|(?:was|were) going to|thought about(?!.* decided)|nearly|almost|used to|haven'?t decided|yet|torn"
    r"|undecided"
)
_FORBIDDING = (
    r"(?:do not|don'?t|never|no need to|mustn'?t|shouldn'?t|won'?t|not going to|no longer|not)"
    rf"(?: (?:you|ever|dare|have|want|wish|need|to))* (?!forget)(?:{REMOVE}|move|shift|reschedule|change|touch|swap"
    rf"|replace"
    r"|add|extend|shorten|upgrade|undo|make|book|pin|take\b.* out)"
    r"|(?:^stop|hold off(?: on)?|wait (?:on|before)|avoid|against|no need for|not|\w+n't|without)"
    r" (?:moving|changing|shifting|removing|dropping|skipping|cutting|adding|swapping)"
)
_CONTENT = (
    r"(?:(?:is|are)n'?t|(?:is|are|\w+'s|\w+'re) not|do(?:es)?n'?t (?:look|seem|feel"
    r"|think\b(?! i (?:said|mentioned)).*))(?: \w+ly)?"
    r" (?:too|that|so) (?!keen|into|fussed|bothered|interest\w+|good|great|mobile|big|fond)\w+"
    r"|(?:don'?t (?:need|want)|no need for)(?: (?:an?|any|it|anything))? (?:cheaper|nicer|better|fancier|upgrade)"
    r"|^(?:(?:i'?m |we're )?(?:so )?(?:glad|pleased)|good (?:thing|job)|thanks? (?:you )?for"
    r"|i (?:like|love) (?:that|how))"
    r"|^(?:much as|as much as|although|even though)"
    r"|^(?:the )?(?:DAY|PLACE|hotel|budget|pace|rest|everything else)(?:'s| is| looks)(?: just)?"
    r" (?:fine|good|great|perfect|ok|okay)(?: as it is| as is)?$"
    r"|(?:but|and|which)(?: that| it)?(?:'s| is) (?:fine|ok|okay|good|great)$|which (?:we|i) (?:like|love)"
)
_SECOND_THOUGHT = re.compile(r"(?i)\b(?:but|though) (?:we|i) (?:can'?t|cannot|won'?t)\W*$")
_DEMANDING = (
    r"please|pls|let'?s|(?:i|we)(?:(?:'d| would)(?: \w+ly)? (?:like|love|prefer|rather|sooner)"
    r"|(?: \w+ly| just| only| also| still)? (?:want|need|have to|must))"
)
_ASSENT = (
    r"(?i)(?:(?:so|and|ok|yes|yeah|please|let'?s)\W+)*(?:go ahead|do (?:it|that|so)|(?:i|we) agree|go with that"
    r"|extend(?: it| the trip)?"
    r"|(?:s?he|they)(?:'s|'re| is| are) right)(?: please)?\W*"
)
_HESITATING = r"(?i)(?:(?:oh|no|but)\W+)?(?:wait|hang on|hold on|hm+|on second thoughts?|then again|although)\b"
_PROVISO = (
    r"only (?:if|when|once|after)|unless|provided|providing|as long as|assuming|depending|not (?:just )?(?:yet|now)"
    r"|(?:i'?m |we'?re )?not (?:\w+ )?sure(?: yet| though|$)|(?:don'?t|do not) (?:do|change) (?:it|that|anything) "
    r"(?:just )?yet|hold off|let me (?:check|ask|think)|(?:i|we)(?:'ll| will| need to| have to) (?:check|ask|confirm)"
)
_CHECKING = (
    r"(?i)(?:, ?(?:right|yeah|yes|no|correct|eh)| (?:innit|or what|or not)|,? (?:i (?:assume|presume|take it)"
    r"|(?:is|are|do|does|did|wo)n'?t (?:it|we|they|you)|is that right))[ .?]*$"
)
_INFERRING = (
    r"(?i)(?:(?:wait|hang on|oh|hm+|sorry)\W+)*(?:so,? (?:now )?(?:(?:we|i|it|that|there|you)(?:'re|'m|'s|'ve| are| am"
    r"| is"
    r"| have| \w+ed| stay| leave)|[\w' ]+ (?:is|are))\b(?![^.]*\b(?:too|to (?:drop|skip|add|move|cut))\b)"
    r"|(?:just )?(?:to (?:confirm|check|be clear)|checking|confirming)|i (?:assume|presume|take it|gather|thought)"
    r"|(?:does )?that means?|you mean|you'?re (?:saying|telling me))[^.;!?]*\.?"
)
_SUPPOSING = (
    r"(?i)\b(?:(?:should|shall|if|could|can|might|maybe|perhaps|whether|why don't) (?:we|i)(?: should| could| were to)?"
    r"|(?:can|could|should)(?= the)|(?:what|how) about(?: we)?|(?:possible|better|cheaper|cost|ok) to|why not|maybe"
    r"|perhaps"
    r"|thinking (?:of|about)) (.+)"
)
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
    return plain if order == plain else _with_plain_verb(order).rstrip("? ")


def mood_of(clause: Clause) -> Mood:
    if clause.opens(rf"{_ASKING}|{_TELLING}|{_OBSERVING}") or clause.text.endswith("?"):
        return "question"
    if clause.has(_CONTENT, unless="trouble"):
        return "content"
    return "forbidding" if clause.has(_FORBIDDING) else "musing" if clause.has(_HEDGED) else "order"


def supposed_order(clause: Clause, mood: Mood) -> str:
    """The order that a question or a musing toys with, if any: "drop it" in "should we drop it?"."""
    supposed = re.search(_SUPPOSING, clause.text)
    order = _with_plain_verb(supposed[1] if supposed else clause.text).strip(" ?")
    seeks_a_fact = clause.opens(
        r"where|when|which|how(?! about| much (?:more|would))|what(?! if| about| would| happens)"
    )
    is_toying = re.match(rf"(?i)(?:{ORDER}|go|the .* (?:go|be|move|happen) (?:on|to))\b", order) and not seeks_a_fact
    return order if mood != "question" or is_toying else ""


def is_a_remark(clause: Clause) -> bool:
    """A complaint or a reason, which asks for nothing more when the message also says what to do."""
    return bool(
        clause.opens("because|since") or (clause.has(r"too \w+|exhaust\w+|tired|rain\w*") and not clause.opens(ORDER))
    )


def is_an_order(text: str) -> bool:
    return bool(re.match(rf"(?i)(?:{_FILLER})*(?:(?:{ORDER})\b|{_POLITELY})", text))


def is_a_demand(text: str) -> bool:
    """It asks outright, whereas a statement only implies that something should change."""
    return is_an_order(text) or bool(re.search(rf"(?i)\b(?:{_DEMANDING})\b", text))


def is_assent(text: str) -> bool:
    """As ends "my friend says to skip it, and I agree"."""
    return bool(re.fullmatch(_ASSENT, text))


def is_hesitant(text: str) -> bool:
    """A second thought, which may undo the first even when its words are not understood."""
    return bool(re.match(_HESITATING, text))


def is_a_proviso(clause: Clause) -> bool:
    """It makes the order before it wait on something: "but only if it rains", "not yet though"."""
    return bool(clause.opens(_PROVISO))


def with_its_question_mark(text: str) -> str:
    """ "So we stay two more nights" and "it's on Friday, right" ask whether that is so."""
    asking = re.sub(_CHECKING, "?", text.strip())
    return f"{text.rstrip(' .')}?" if asking == text.strip() and re.fullmatch(_INFERRING, text.strip()) else asking


def is_a_heading(clause: Clause) -> bool:
    """A question with no verb: "Pantheon opening hours", "weather on Friday"."""
    return len(clause.shape.split()) <= 6 and not clause.has(rf"i|we|i'm|we're|my|is|was|are|were|it's|^(?:{ORDER})")


def _with_plain_verb(text: str) -> str:
    return re.sub(r"^\w+", lambda word: _PLAIN_FORMS.get(word[0], word[0]), text)
