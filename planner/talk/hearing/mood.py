"""Tells orders from questions and from thinking aloud."""

import re
from typing import Literal

from planner.talk.clause import Clause
from planner.talk.hearing.splitting import ASKING, TELLING, is_an_order, with_plain_verb
from planner.talk.hearing.verbs import ORDER, REMOVE

Mood = Literal["order", "question", "musing", "forbidding", "content"]
SEEKING = r"what\w*|when|where\w*|which|how|whether"
_OBSERVING = r"(?:(?:looks|seems) like|i (?:see|notice)|you(?:'ve| have)? (?:\w+ed|put|got))(?!.* (?:too|rain\w*)\b)"
_IF_YOU_PLEASE = (
    r"(?:(?:that|it)(?:'?s| is) |at all )?(?:possible|poss|ok|okay|alright|doable|not too)"
    r"|(?:you|we) (?:can|could)(?! afford)|you don'?t mind|there(?:'s| is) (?:room|time|space)|it fits"
    r"|that works"
)
CONDITION = (
    rf"(?:only )?(?:if(?! (?:{_IF_YOU_PLEASE}))|once|as soon as|when (?:i|we))|unless|in case|imagine|suppose|supposing"
)
_HEDGED = (
    rf"(?<!even )if(?! (?:{_IF_YOU_PLEASE}))|^(?:{CONDITION})"
    rf"|maybe|perhaps|might|whether|wonder\w*|(?<=re )thinking|thinking (?:of|about)"
    rf"|consider\w*|not sure|unsure|tempted|in case|suppose|hypothetically"
    rf"|(?<!should have )(?<!should've )said|says|told|suggested|suggests"
    rf"|recommended|reckons|(?:i|we) wish(?! to)|(?:but|though) (?:we|i) (?:can'?t|cannot|won'?t)$|thinks|heard"
    rf"|(?:was|were) going to|thought about(?!.* decided)|nearly|almost|used to|haven'?t decided|yet|torn|undecided"
)
_FORBIDDING = (
    r"(?:leave|keep) (?:the )?DAY(?: \w+)? (?:(?:as|how|the way) it is|alone|unchanged|untouched|the same)"
    r"|(?:do not|don'?t|never|no need to|mustn'?t|shouldn'?t|won'?t|not going to|no longer|not)"
    rf"(?: (?:you|ever|dare|have|want|wish|need|to))* (?!forget)(?:{REMOVE}|move|shift|reschedule|change|touch|swap"
    rf"|replace|add|extend|shorten|upgrade|undo|make|book|pin|take\b.* out)|(?:^stop|hold off(?: on)?"
    rf"|wait (?:on|before)|avoid|against|no need for|not|\w+n't|without)"
    r" (?:moving|changing|shifting|removing|dropping|skipping|cutting|adding|swapping)"
)
_CONTENT = (
    r"(?:(?:is|are)n'?t|(?:is|are|\w+'s|\w+'re) not|do(?:es)?n'?t (?:look|seem|feel"
    r"|think\b(?! i (?:said|mentioned)).*))(?: \w+ly)?"
    r" (?:too|that|so) (?!keen|into|fussed|bothered|interest\w+|good|great|mobile|big|fond)\w+"
    r"|(?:don'?t (?:need|want)|no need for)(?: (?:an?|any|it|anything))? (?:cheaper|nicer|better|fancier|upgrade)"
    r"|^(?:(?:i'?m |we're )?(?:so )?(?:glad|pleased)|good (?:thing|job)|thanks? (?:you )?for"
    r"|(?:i |we )?(?:like|love) (?:that|how))"
    r"|^(?:much as|as much as|although|even though)|^(?:the )?(?:DAY|PLACE|hotel|budget"
    r"|pace|rest|everything else)(?:'s| is| looks)(?: just)?"
    r" (?:fine|good|great|perfect|ok|okay)(?: as it is| as is)?$|(?:but|and|which)(?: that| it)?(?:'s| is) (?:fine|ok"
    r"|okay|good|great)$|which (?:we|i) (?:like|love)"
)
_DEMANDING = (
    r"please|pls|let'?s|(?:i|we)(?:(?:'d| would)(?: \w+ly)? (?:like|love|prefer|rather|sooner)"
    r"|(?: \w+ly| just| only| also| still)? (?:want|need|have to|must))"
)
_ASSENT = (
    r"(?i)(?:(?:so|and|ok|yes|yeah|please|let'?s)\W+)*(?:go ahead|do (?:it|that|so)|(?:i|we) agree|go with that"
    r"|extend(?: it| the trip)?|(?:s?he|they)(?:'s|'re| is| are) right)(?: please)?\W*"
)
_HESITATING = r"(?i)(?:(?:oh|no|but)\W+)?(?:wait|hang on|hold on|hm+|on second thoughts?|then again|although)\b"
_PROVISO = (
    r"only (?:if|when|once|after)|unless|provided|providing|as long as|assuming|depending|not (?:just )?(?:yet|now)"
    r"|(?:just )?not (?:on|for) this trip"
    r"|(?:i'?m |we'?re )?not (?:\w+ )?sure(?: yet| though|$)|(?:don'?t|do not) (?:do|change) (?:it|that|anything) "
    r"(?:just )?yet|hold off|let me (?:check|ask|think)|(?:i|we)(?:'ll| will| need to| have to) (?:check|ask|confirm)"
)
_REQUESTING = (
    r"(?:can|could|may)(?! we (?:get in|walk|afford))|would you|any (?:way|chance)|(?:got|is there) (?:room|time)"
    r"|find (?:(?:it|the PLACE) a|room|a slot|(?:me|us) (?:[$€£]?\d+|one more|something))"
)
_CHECKING = (
    r"(?i)(?:, ?(?:right|yeah|yes|no|correct|eh)| (?:innit|or what|or not)|,? (?:i (?:assume|presume|take it)"
    r"|(?:is|are|do|does|did|wo|would)n'?t (?:it|we|they|you)|is that right))[ .?]*$"
)
_INFERRING = (
    r"(?i)(?:(?:wait|hang on|oh|hm+|sorry)\W+)*(?:so,? (?:now )?(?:(?:we|i|it|that|there|you)(?:'re|'m|'s|'ve| are| am"
    r"| is| have| \w+ed| stay| leave)|[\w' ]+ (?:is|are))\b(?![^.]*\b(?:too|to (?:drop|skip|add|move|cut))\b)"
    r"|(?:just )?(?:to (?:confirm|check|be clear)|checking|confirming)|i (?:assume|presume|take it|gather|thought)"
    r"|(?:does )?that means?|you mean|you'?re (?:saying|telling me))[^.;!?]*\.?"
)
_SUPPOSING = (
    r"(?i)\b(?:(?:should|shall|if|could|can|might|maybe|perhaps|whether|why don't) (?:we|i)(?: should| could| were to)?"
    r"|(?:can|could|should)(?= the)|(?:what|how) about(?: we)?|(?:possible|better|cheaper|cost|ok) to|why not|maybe"
    r"|perhaps|thinking (?:of|about)) (.+)"
)


def mood_of(clause: Clause) -> Mood:
    if clause.opens(rf"{ASKING}|{TELLING}|{_OBSERVING}") or clause.text.endswith("?"):
        return "question"
    if clause.has(_CONTENT, unless="trouble"):
        return "content"
    return "forbidding" if clause.has(_FORBIDDING) else "musing" if clause.has(_HEDGED) else "order"


def supposed_order(clause: Clause, mood: Mood) -> str:
    """The order that a question or a musing toys with, if any: "drop it" in "should we drop it?"."""
    supposed = re.search(_SUPPOSING, clause.text)
    order = with_plain_verb(supposed[1] if supposed else clause.text).strip(" ?")
    seeks_a_fact = clause.opens(
        r"where|when|which|how(?! about| much (?:more|would))|what(?! if| about| would| happens)"
    )
    is_toying = (
        re.match(rf"(?i)(?:{ORDER}|go|(?:do|see|visit) the|the .* (?:go|be|move|happen) (?:on|to))\b", order)
        and not seeks_a_fact
    )
    return order if mood != "question" or is_toying else ""


def is_a_remark(clause: Clause) -> bool:
    """A complaint or a reason, which asks for nothing more when the message also says what to do."""
    return bool(
        clause.opens("because|since") or (clause.has(r"too \w+|exhaust\w+|tired|rain\w*") and not clause.opens(ORDER))
    )


def is_a_demand(text: str) -> bool:
    """It asks outright, whereas a statement only implies that something should change."""
    return is_an_order(text) or bool(re.search(rf"(?i)\b(?:{_DEMANDING})\b", text))


def is_a_request(question: Clause, *, is_first: bool) -> bool:
    """ "Could it wait until Friday?" wants it done, whereas "would it fit on Friday?" wants to know.

    So does "lighten it?" after a complaint.
    """
    return bool(
        question.opens(rf"(?:(?:rather than|instead of) [\w ]+ )?(?:{_REQUESTING})")
        or (question.opens(rf"{ORDER}|work") and not is_first)
    )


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


def holds_a_question(clause: Clause) -> bool:
    """ "Roughly what does it cost", "my wife wants to know where we sleep"."""
    return bool(clause.has(rf"(?:^\w+|know|ask\w*|wonder\w*|curious|idea|sure|forg[eo]t\w*|unclear) (?:{SEEKING})"))


def is_a_heading(clause: Clause) -> bool:
    """A question with no verb: "Pantheon opening hours", "weather on Friday"."""
    return len(clause.shape.split()) <= 7 and not clause.has(rf"i|we|i'm|we're|my|is|was|are|were|it's|^(?:{ORDER})")
