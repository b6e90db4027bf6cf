"""The English that a model may use freely, because it names no place, price or time.

A name can be any word in any case ("the louvre"), so prose is held to a list of what is allowed, not of what is not.
Numbers, currencies, weekdays, months and seasons are left out on purpose.
"""

import re

from planner.trip.text import fold

SHORTEST_STEM = 3


def stem(word: str) -> str:
    """Crude, but the same for "stroll", "strolls" and "strolling"."""
    for ending in (r"(?<!s)s$", r"(?:ing|ed|ly)$", r"e$", r"[iy]$", r"(?<=([b-df-hj-np-tv-z]))\1$"):
        if len(shorter := re.sub(ending, "", word)) >= SHORTEST_STEM:
            word = shorter
    return word


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, fold(text).split()))


def telling_stems(text: str) -> frozenset[str]:
    """Those that say what a text is about."""
    return stems(text) - LINKING - PRAISE


LINKING = stems(
    """
    a about above across after afterwards again against ahead all almost along alongside already also although always am
    amid among an and another any anyone anything are around as at away back be because been before behind being below
    beside besides between beyond both but by can cannot cant could did do does done dont down during each either else
    enough especially even ever every everyone everything far few finally first for from further had has have he her
    here his how however i if in including inside instead into is it its itself just last later least less let lets like
    lot many may maybe me meanwhile might more most much must my near nearby neither never next no nor not nothing now
    of off often on once one only onto or other otherwise our out outside over own per perhaps plenty plus quite rather
    really s same several shall she should since so some someone something sometimes somewhere soon still such than that
    thats the their them then there theres these they this those though through throughout to today together too toward
    towards under unless until up upon us usually very via was way we well were what whatever when where whether which
    while who whole whose why will with within without wont would yet you youll your youre yourself yourselves youve
    """
)

# These may stand before a kind of place without making a name of it, as "golden" or "central" would.
PRAISE = stems(
    """
    amazing ancient atmospheric attractive authentic awe beautiful beloved best better breathtaking bustling busiest
    busy calm captivating celebrated charming cheerful classic colorful colourful cosy cozy cultural dazzling delicious
    delightful different diverse dramatic elegant enchanting excellent exciting exquisite extraordinary fabulous famed
    famous fantastic fascinating favorite favourite fine finest friendly fun gentle glorious good gorgeous greatest
    handsome historic historical iconic ideal impressive incredible inspiring interesting inviting largest legendary
    lively local lovely lush magnificent main majestic major memorable nice notable oldest ornate peaceful perfect
    picturesque pleasant popular pretty quaint quiet remarkable renowned rich sacred scenic serene spectacular splendid
    striking stunning stylish superb top traditional tranquil trendy unforgettable unique various vast vibrant wonderful
    """
)

# Allowed only where the facts have them too.
KINDS_OF_PLACE = stems(
    """
    abbey airport alley aquarium arch arena avenue bar basilica bay bazaar beach bridge canal castle cathedral cave
    cemetery chapel church club coast crossing forest fort fountain gallery garden gate hall harbor harbour hill house
    island lake library mall market monument mosque mount mountain museum opera palace park pier plaza quarter river
    road ruins shrine square stadium station statue street temple theater theatre tomb tower valley village wall zoo
    """
)

ORDINARY = (
    LINKING
    | PRAISE
    | stems(
        """
        able absorb accept access accommodation act action active activity add admire adult advance adventure advice
        afternoon air allow alone amble ambience ambiance appetite appreciate architecture area arrange arrival arrive
        art artist artistic artwork ask aspect atmosphere attention attraction available avoid await aware bag balance
        base beauty become bed begin big bit bite blend board book break breakfast breath breathe brief bright bring
        broad browse budget build built buy cafe call camera cap capital capture card care careful carry cash casual
        catch center centre chance change character charm check child children choice choose city clear climb close
        clothes coffee collection color colour combine come comfort comfortable common company complete conclude connect
        consider contemporary continue contrast convenient cool corner country couple course cover craft create crowd
        cuisine culinary culture curious custom daily day dedicate deep delicacy delight delve depart departure depth
        design destination detail devote dine dinner direct discover dish display distance district dive downtime draw
        dress drift drink drive drop early ease easier easy eat effort embark embrace end energy engage enjoy enjoyable
        ensure enter entertainment entire escape essence essential etiquette evening event exhibit exhibition expect
        experience exploration explore fall familiar family fare farewell fashion fast feast feature feel feet fill
        final find finish fit flavor flavour flexible flight flow fly focus follow food foot forget form forward found
        fresh friend full gather gaze gem get give glimpse go goes going goodbye grab grandeur great green greenery
        ground group guide hand happy hard head hear heart heavy help heritage hidden high highlight history hit hold
        holiday home hop hot hotel hour hunt idea immerse immersive important include indoor indulge insight interest
        introduce introduction itinerary jet join journey keep key kick kid kind know known lag land landmark landscape
        large late layer lazy lead learn leave left leg leisure leisurely lie life light line linger list listen little
        live location long look lose lost love low luggage lunch luxury made magic make map mark marvel masterpiece
        match meal meander meet memory mid mind miss mix moderate modern moment mood morning move music natural nature
        navigate need neighborhood neighbourhood new night nightlife note notice offer old open opportunity option order
        outdoor outing overview pace pack panorama panoramic part party pass past path pause pay people person photo
        pick picture piece place plan play pleasure point polite possible prefer prepare present proceed promise provide
        public put queue quick range reach ready real recharge recommend recover reflect refresh refuel region relax
        relaxation remain remember reserve respect respectful rest restaurant restful return reward rhythm ride right
        romance romantic room round route run rush safe sample save savor savour say scene scenery schedule see seen
        sense serve set setting settle shape share shift shoe shop short show showcase side sight sightseeing simple sit
        site skip skyline sleep slow small smooth snack soak solo sound souvenir space spare special speciality
        specialty spend spent spirit spiritual splendor splendour spot spread stand start stay steady step stop story
        straight stretch stroll style suit sure surround sweep table take taken talk taste tasty tea thing think ticket
        time tip tired took touch tour tourist town trace tradition train transfer transit transport travel traveler
        traveller treasure treat trip true try turn typical uncover understand unfold unhurried unpack unwind urban use
        useful variety venture vibe view visit visitor wait wake walk wander want warm watch water wear weather weave
        welcome whirlwind wide wind wish witness wonder work world worth wrap
        """
    )
)
