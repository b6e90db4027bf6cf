"""Ordinary words, many of which are also the name of a town somewhere."""

from planner.reading.words import word_set

# Never a place on their own, and not worth showing to a model.
FUNCTION_WORDS = word_set(
    """
    a about above accommodation accommodations across after again against all allocated almost along already also
    although always am an and another any anything anywhere approx approximately are around arrange arrive arriving as
    assist at away back based be because been before begin beginning being below best better between big bit book booked
    both break budget budgeted but by can can't cannot cheers cities city come coming could couple cover covering craft
    crafting create currently date dates day days depart departing departure design destination destinations develop
    devise did different do does doing don't down duration during each early either else end ending enough etc even ever
    every everything explore exploring far few find first for from full fun get getaway getting give go goes going gonna
    good got great had has have having he head heading hello help her here hey hi him his holiday holidays home hope
    hoping hotel hotels how i i'd i'll i'm i've id idea ideally ideas if im in including interested into is it it's
    itinerary its journey just keep kindly know last late later least leave leaving less let let's lets like little live
    living ll long look looking lot lots love m made make many max maximum maybe me might month more most mostly much
    must my myself near need needs never new next night nights no none nor not nothing now of off ok okay on once one
    only onto or organise organize origin other our ours out over overall own people per perhaps person place places
    plan planned planning plans please pls plus plz possible prefer preferably probably quick quite rather re ready
    really recommend require return returning roughly round s same schedule see seeing set she short should show so some
    someone something sometime somewhere soon sort span spanning spend spending start starting starts stay staying still
    stop such suggest sure t take taking tell than thank thanks that the their them then there these they thing things
    think thinking this those though through thx till time to together too total tour touring toward towards town towns
    travel traveler traveling traveller travelling travels trip trips try two u under until up upon us use vacation ve
    very via visit visiting wanna want wanted wants warm was way we we'd we'll we're we've week weekend weeks well went
    were what when where which while who whole why will wish with within without would year yes yet you your
    ab aber als auch auf aus bei bin bis bitte dann danach das dem den der des die ein eine einen einem einer erst es
    etwa fahren für gerne haben ich ins ist mal mein meine meiner mich mir mit möchte möchten nach nicht noch oder ohne
    plane planen reise reisen sind städtetrip um und uns urlaub vom von vor will wir wollen zu zum zur
    à aller au aux avec ce cette chez d dans de depuis départ du en ensuite est et j je l la le les ma mais mes moi mon
    ne nos notre nous ou où par partir pas pendant pour puis que qui sans séjour sommes suis sur un une vacances vers
    veux voudrais voulons voyage
    al algo como con del desde después el ella gustaría hacia hasta ir las los luego mi mis nos o para pero por
    queremos quiero saliendo sin somos soy su una uno unos vacaciones vamos viajar viaje y yo
    agli alla alle andare che ci da dal dalla dei della di e ed fino gli il io lo mia mio nel nella noi non partenza
    partendo poi siamo sono tra vacanza viaggio vogliamo voglio vorrei
    ao aos até com depois dos em eu férias meu minha na nas não os partindo pra quero saindo sem uma viagem
    aan daarna dat een graag het ik met mijn naar niet onze op reis te tot uit van vanaf vanuit vakantie voor wij willen
    wil zijn
    att av från för jag med och resa vi vill fra og til w z ze od oraz wyjazd chcę
    в во из и на с со по до для мы я хочу хотим поездка от
    """
)

# A place only when the sentence treats it as one: "to Nice" and "Split, 5 days", but not "a nice trip".
EVERYDAY_WORDS = word_set(
    """
    active adventure airport alliance anniversary apartment art autumn baby bar bars bath battle bay beach
    beaches bear beer bell bend bike birthday blue boat bond border boring brand bridge buffalo bury bus business busy
    camp canal cape car castle center central centre chance cheap chicken child chile chili china christmas church class
    classic clay coast coffee cold college comfort commerce concord cool cork cost country cruise culture dad deal delta
    desert dinner diving downtown drive eagle east easy eat economy energy enterprise essen eten fair fall family fast
    festival field fine fish fishing flight food forest fort fortune free freedom friend friendly friendship gap garden
    gay glad gold golden golf grand green group guide hall ham happy harbor harbour harmony hidden high hike hiking hill
    history honeymoon hostel hot hull husband ice independence industry island islands kids lake leisure liberal liberty
    light local lodge lunch luxury male man marathon march market may mere middle mission mobile moderate money mountain
    metro mountains mum museum music nature nice normal north ocean old opera orange outdoor pace pack page paradise
    park
    parks party passport peace perfect plain plane pleasant pool pop port price progress quiet rain reading relax resort
    rest rich ring rio river road rock romance romantic room rugby rush safari safe saint sale salt sand sandwich sandy
    sea shopping side ski sleep slow small snow solo son south spa speed split sport spring springs star station street
    student style summer sun sunny sunrise sunset superior surf surprise tea temple tent top trail train turkey union
    university valley vegan view villa village visa walk walking wall water wedding welcome wells west wife wild wine
    winter wonder work world worth young zoo
    bad berg boa bom bonito buena bueno casa centro costa frau grande gran hoy isla kind kinder mar mare meer mer monte
    natal novo nueva paz plage playa porta praia puerto real salida sol sole sonne strand tag tage tours vale
    vista wald
    """
)
