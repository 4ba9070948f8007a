"""The words of English that carry a conversation rather than describe a product."""

from __future__ import annotations

from ..words import word_set

# Neither indexed nor matched.
STOP_WORDS = word_set("""
    a about also am an and any are as at be been being but by can could did do does for from had has have he her hers
    him his how i if im in into is it its ive just me might my of on or our please shall she should so some such than
    that thats the their them then there these they this those to too us very was we were what when where which while
    who whom why will with would you your yours
""")

# Matched, but heard so often in any conversation that they are weak evidence.
FILLER_WORDS = word_set("""
    able absolutely actually add additional advice afraid after again ago ah ahead aim all almost along already alright
    although always amazing another answer anybody anymore anyone anything anyway anywhere apart appeal appreciate arent
    around ask asked assume available away awesome bad basically because before begin believe beside besides best better
    beyond bit both bother bought bring browse browsing buy buying call came cannot cant care carry catch caught certain
    certainly chance change changed check checking cheer choice choose come comes coming comment concern concerned
    condition consider considering cool correct couldnt count couple course critical crucial curious currently day deal
    dealbreaker decent decide decided decision definite definitely depend detail didnt different disregard doesnt doing
    done dont dunno earlier eh either else end enjoy enough er especially essential etc even ever every everything exact
    exactly example expect expert explore exploring eye fact fairly fan fancy far favorite favourite feel feeling few
    figure final finally find finding fine firm first flexible focus folk forget found further fussy general generally
    get getting give given glad go goes going gone gonna good got gotta great guess gut haha happen happy havent having
    hear heard hello help here hey hi hm hmm hmmm honest honestly hope hopefully hoping however hunt hunting id idea
    ideal ideally ignore ill imagine important importantly include including indeed insist instead interest interested
    interesting isnt item judgement judgment keen keep key kind kinda knew know last lately later lean leaning least
    leave less let lets like liked likely list listed listing lol look looked looking lot love lovely luck main mainly
    make making mandatory many market matter may maybe mean meant mention mentioned mind mine moment more morning most
    mostly much must myself nah name necessary need needed negotiable neither never new next nice no none non nope nor
    not note nothing now obviously off offer often oh ok okay once one only open opinion option other otherwise ought
    out over overall own part particular particularly people perfect perhaps personally pick picky plan planning pls
    plus plz point possible possibly prefer preferably preference preferred pretty previous previously priority probably
    problem product purchase put question quick quite rather real really reason recall reckon recommend recommendation
    regard regarding remember replace replacement request require required requirement rest right said same saw say
    saying scratch search searching second see seeing seek seeking seem seen sell sense settle settled shop shopping
    show showing shown similar simply since someone something sometime somewhat somewhere soon sorry sort sorta sound
    speaking specific specifically start still stock store stuff suggest suggestion suppose sure surprise take taking
    talk tell term thank thanks thing think thinking though thought through thx till time today together told tomorrow
    took totally toward towards tried truly trust try trying two type uh um undecided unless unsure until up upon use
    used usually view vital wait wanna want wanted wasnt way well went whatever whats whether whichever whole wish
    within without wonder wondering wont word work worry worth wouldnt wrong yeah yep yes yet yourself
""")

PLURAL_ONLY = word_set("shorts glasses tights flats canvas lens tennis chassis series christmas")
UNUSUAL_PLURALS = {
    "scarves": "scarf",
    "knives": "knife",
    "shelves": "shelf",
    "leaves": "leaf",
    "lenses": "lens",
    "feet": "foot",
    "teeth": "tooth",
    "mice": "mouse",
    "woman": "women",
    "man": "men",
    "children": "child",
    "ties": "tie",
}
