"""Words for people, and for how they belong to the writer."""

PEOPLE = (
    r"people|persons?|ppl|pax|pers|travell?ers?|guests?|passengers?|individuals?|of us|personen|leute|personnes?"
    r"|voyageurs|personas?|viajeros|person[ea]|pessoas?|mensen|personer"
    r"|os[oó]b[ay]?|(?<=\d )os|человека?|osoby|henkilöä"
)
ADULTS = (
    r"adults?|grown-?ups?|seniors?|pensioners|retirees|students?|women|men|guys|lads|ladies|erwachsene[nr]?|adultes?"
    r"|teachers?|chaperones?|erw|adl?ts?|dudes|blokes|gals|folks|dospěl\w+|aikuista"
    r"|adult[oi]s?|volwassenen?|vuxna|voksne|doros[łl]\w+|взросл\w+"
)
CHILD = (
    r"child|kid|toddler|baby|infant|teen|teenager|son|daughter|grandson|granddaughter|niece|nephew|little one|kind"
    r"|kleinkind|sohn|tochter|enfant|bébé|fils|fille|niñ[oa]|hij[oa]|bambin[oa]|bimb[oa]|figli[oa]|criança|filh[oa]"
    r"|zoon|dochter|dzieck\w+|ребен\w+|(?:brother|sister|cousin)(?=,? (?:\(|aged? )(?:\d|1[0-7])(?!\d))"
)
CHILDREN = (
    r"children|kids|kiddos|toddlers|babies|infants|teens|teenagers|sons|daughters|boys|girls|twins|grandchildren"
    r"|grandkids|little ones|kinder[n]?|enfants|ados|niñ[oa]s|hij[oa]s|bambin[ie]|bimbi|figli|ragazzi|crianças"
    r"|filh[oa]s|kinderen|barn|børn|dzieci|dziećmi|дет(?:и|ей|ьми)"
)
PARTNER = (
    r"wife|missus|husband|hubby|partner|girlfriend|boyfriend|gf|bf|fiancée?|spouse|other half|(?:ehe)?frau|(?:ehe)?mann"
    r"|partnerin|femme|mari|copine|copain|compagne|compagnon|espos[oa]|mujer|marido|novi[oa]|pareja|moglie|marito"
    r"|fidanzat[oa]|ragazz[oa]|mulher|namorad[oa]|vrouw|man|fru|sambo|żoną|mężem|женой|мужем"
)
COMPANION = (
    r"friend|mate|buddy|colleague|mum|mom|mother|dad|father|sister|brother|cousin|aunt|uncle|grandma|grandpa"
    r"|gran|granny|grand?dad|nan|nana|(?:mother|father|sister|brother)[ -]in[ -]law|oma|opa|abuel[oa]|nonn[oa]"
    r"|grand(?:mother|father)|freund(?:in)?|mutter|vater|schwester|bruder|amie?|mère|père|soeur|frère|amig[oa]"
    r"|madre|padre|herman[oa]|amic[oa]|sorella|fratello|mãe|pai|irmão?|vriend(?:in)?|moeder|vader|zus|broer"
)
PARENTS = r"parents|grandparents|in-laws|eltern|padres|genitori|pais|ouders"
FRIENDS = (
    r"friends|mates|buddies|colleagues|co-?workers|others|other (?:people|adults)|sisters|brothers|siblings|cousins"
    r"|girlfriends|freunden?|freundinnen|amie?s|copains|amig[oa]s|amic(?:i|he)|vrienden|vriendinnen|vänner"
)
COUPLES = r"couples|paare|parejas|coppie|casais|stellen"
MY = (
    r"my|our|her|his|their|meine[rmn]?|mein|unsere[rmn]?|ma|mon|mes|nos|notre|mis?|nuestr[oa]s?|mi[oae]"
    r"|miei|minha|meus?|mijn|onze|min"
)
WITH = r"with|w/?|mit|avec|con|com|met|med|z|с|tak(?:e|ing)|bring(?:ing)?"
ME = r"me|myself|i|ich|moi|yo|io|eu|ik"
KIND = (
    r"(?:(?:young|small|little|teenage|best|elderly|old|older|good|close|adult|grown[ -]up|kleinen?"
    r"|\d\d[ -]years?[ -]old) )*"
)
