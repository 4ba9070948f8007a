"""General synonyms of shopping German. A shop adds its own in its settings file."""

from __future__ import annotations

from ..shared.synonyms import synonym_groups

# Any member of a group may stand for any other.
SYNONYMS = synonym_groups("""
    Pullover, Pulli, Sweater; Hoodie, Kapuzenpullover, Kapuzenpulli, Kapuzensweatshirt; Sweatshirt, Sweater;
    Strickjacke, Cardigan; T Shirt, Tshirt; Sakko, Blazer, Jackett;
    Jeans, Denim; Jeans, Jeanshose;
    Shorts, kurze Hose, Bermuda; Jogginghose, Sweathose, Trainingshose; Overall, Jumpsuit, Einteiler;
    Schlafanzug, Pyjama; BH, Büstenhalter; Socke, Strumpf; Kleidung, Bekleidung;
    Rolli, Rollkragen, Rollkragenpullover;

    Sneaker, Turnschuh, Sportschuh; Stiefel, Boots; Hausschuh, Pantoffel; Laufschuh, Joggingschuh;
    Mütze, Beanie; Kappe, Cap, Basecap; Schal, Halstuch; Handschuh, Fäustling;
    Geldbörse, Portemonnaie, Geldbeutel, Brieftasche; Koffer, Trolley; Krawatte, Schlips; Kette, Collier;
    Parfüm, Duft;

    Sofa, Couch; Lampe, Leuchte; Tasse, Becher; Vorhang, Gardine; Schüssel, Schale; Handy, Smartphone, Mobiltelefon;
    Laptop, Notebook; Fernseher, TV; Kopfhörer, Headset; Akku, Batterie; Hülle, Case, Etui; Fahrrad, Rad, Bike;
    kabellos, drahtlos, schnurlos; Wein, Wine; Sekt, Schaumwein, Brut, Crémant; Karotte, Möhre;

    Plastik, Kunststoff; Aluminium, Alu; Kaschmir, Cashmere; Elasthan, Stretch; Wildleder, Veloursleder;
    Karo, kariert; Streifen, gestreift, Ringel; Punkte, gepunktet, Tupfen; Blumen, geblümt, floral;
    einfarbig, uni, unifarben; Reißverschluss, Zipper; langarm, langärmelig, langärmlig, lange Ärmel;
    kurzarm, kurzärmelig, kurzärmlig, kurze Ärmel; eng, schmal, slim, skinny; weit, locker, oversize;
    wasserdicht, wasserfest, regendicht; gefüttert, wattiert; bio, biologisch, ökologisch, öko;
    handgemacht, handgefertigt, Handarbeit; Gutschein, Geschenkkarte; Set, Paket, Box; lieblich, süß;
""")
