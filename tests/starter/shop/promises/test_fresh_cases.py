"""Known kinds of fault in other trades and wordings. They are model-written, without sight of the finder's rules."""

from tests.starter.shop.promises.examples import ExampleTest, first, only


class FreshCasesTest(ExampleTest):
    pass


add = FreshCasesTest.add

# Codes

add(
    "codes of tools",
    """id,name,sku,mpn,upc,voltage,price
    a,Impact Driver,PT/7731.12,DCX887B,036000291452,12V,90 | a,Impact Driver,PT/7731.18,DCX887D,036000291469,18V,120
    b,Hammer Drill,PT/7745.18,DCX996B,036000291476,18V,150 | c,Orbital Sander,GS/1180.18,DWX210B,042100005264,18V,80""",
    only("PT/7731.18", "a", shows="18V", reads="code", label="PT/7731.18"),
    only("do you have pt/7745.18 in stock", "b"),
    only("PT/7731", "a", label="PT/7731"),
    only("DCX887D", "a", shows="18V", label="DCX887D"),
    only("dcx99", "b"),
    only("036000291469", "a", shows="18V", never="price"),
    only("barcode 042100005264", "c"),
    only("DCX887D under $100"),
)
add(
    "codes of games",
    """id,name,category,sku,isbn
    a,Dragon Keep Rulebook,Books,RPG_0451_HC,978-1-23456-789-7
    b,Dragon Keep Bestiary,Books,RPG_0452_HC,978-1-23456-790-3
    c,Star Lanes,Board games,BG_2210_EN,""",
    only("RPG_0452_HC", "b"),
    only("RPG_045", "a", "b"),
    only("9781234567903", "b"),
    only("ISBN 978-1-23456-789-7", "a"),
)
add(
    "near identical models",
    """name,category
    Toner TN-2420,Toner | Toner TN-2410,Toner | Drum DR-2420,Drums | Coin Cell CR2032,Batteries
    Coin Cell CR2023,Batteries""",
    only("tn2420", "Toner TN-2420"),
    only("CR2032 battery", "Coin Cell CR2032"),
    only("toner TN-2430"),
)

# Measures

add(
    "units of groceries",
    """name,category,price
    Basmati Rice 500g,Rice,2 | Basmati Rice 2kg,Rice,7 | Basmati Rice 5kg,Rice,15
    Apple Juice 330ml,Juice,1 | Apple Juice 750ml,Juice,2 | Apple Juice 1.5L,Juice,3""",
    only("half a kilo of basmati rice", "Basmati Rice 500g"),
    only("two kilos of rice", "Basmati Rice 2kg"),
    only("apple juice 75cl", "Apple Juice 750ml"),
    only("1500 ml apple juice", "Apple Juice 1.5L"),
    only("rice between 1 and 3 kg", "Basmati Rice 2kg", never="price"),
    only("juice under 500ml", "Apple Juice 330ml", never="price"),
    first("around 700 ml of juice", "Apple Juice 750ml", ["Apple Juice 1.5L", "Apple Juice 330ml"], never="around"),
)
add(
    "units of electronics",
    """name,category,price
    Slate Tablet 64GB 12 inch,Tablets,300 | Slate Tablet 128GB 10 inch,Tablets,350 | Pocket SSD 1TB,Drives,90
    Pocket SSD 500GB,Drives,55 | Wall Charger 20W 65cm Lead,Chargers,15 | Wall Charger 65W 20cm Lead,Chargers,35""",
    only("65 watt charger", "Wall Charger 65W 20cm Lead"),
    only('10" tablet', "Slate Tablet 128GB 10 inch"),
    only("tablet with at least 100 gigabytes", "Slate Tablet 128GB 10 inch"),
    only("1 terabyte ssd", "Pocket SSD 1TB"),
    only("ssd with more than 600GB", "Pocket SSD 1TB"),
)
add(
    "fractions",
    """name,category
    Socket 3/8 in,Sockets | Socket 3/4 in,Sockets | Socket 1-3/4 in,Sockets | Socket 3 in,Sockets
    Dowel ½ inch,Dowels | Dowel 1 1/4 inch,Dowels | Dowel 1/4 inch,Dowels""",
    only("3/4 inch socket", "Socket 3/4 in"),
    only('1 3/4" socket', "Socket 1-3/4 in"),
    only("0.375 inch socket", "Socket 3/8 in"),
    only("half inch dowel", "Dowel ½ inch"),
    only("1.25 in dowel", "Dowel 1 1/4 inch"),
)
add(
    "lengths choose the variant",
    """name,category,length,price
    Garden Hose,Hoses,25 ft,18 | Garden Hose,Hoses,50 ft,30 | Garden Hose,Hoses,100 ft,55
    Soaker Hose,Hoses,10 m,14 | Soaker Hose,Hoses,20 m,26 | Patch Cable,Cables,50cm,3 | Patch Cable,Cables,2m,5""",
    only("50 foot hose", "Garden Hose", shows="50 ft"),
    only("hose at least 25 metres long", "Garden Hose", shows="100 ft"),
    only("hose 18-22 m", "Soaker Hose", shows="20 m", never="price"),
    only("0.5 m patch cable", "Patch Cable", shows="50cm"),
    only("100 ft hose under $40"),
    only("hose over 12m under $28", "Soaker Hose", shows="20 m"),
)
add(
    "a volume and a price in one variant",
    """name,category,size,price
    Rose Serum,Serums,15ml,18 | Rose Serum,Serums,50ml,48 | Kelp Serum,Serums,50ml,29 | Kelp Serum,Serums,100ml,52""",
    only("50 ml serum under $30", "Kelp Serum", shows="50ml"),
    only("serum // 100ml", "Kelp Serum", shows="100ml"),
    only("serum 50ml // actually 15ml", "Rose Serum", shows="15ml"),
)
add(
    "dimensions",
    """name,category,size
    Oak Frame,Frames,8x10 in | Oak Frame,Frames,5x7 in | Pine Frame,Frames,8 x 12 in
    Play Mat 60 x 90 cm,Mats, | Play Mat 90 x 90 cm,Mats, | Play Mat 60 x 120 cm,Mats,""",
    only("8 x 10 frame", "Oak Frame", shows="8x10 in"),
    only("5 by 7 inch frame", "Oak Frame", shows="5x7 in"),
    only("60x90cm mat", "Play Mat 60 x 90 cm"),
    only("mat 600 x 1200 mm", "Play Mat 60 x 120 cm"),
)
add(
    "counts",
    """name,category,price
    AA Batteries 4 Pack,Batteries,24 | AA Batteries (Pack of 24),Batteries,12 | Card Sleeves 50 pcs,Sleeves,3
    Card Sleeves 100 pcs,Sleeves,5 | Harbour Jigsaw 1000 Pieces,Jigsaws,16 | Meadow Jigsaw 500 Pieces,Jigsaws,11""",
    only("24-pack of AA batteries", "AA Batteries (Pack of 24)"),
    only("pack of four AA batteries", "AA Batteries 4 Pack"),
    only("100 count card sleeves", "Card Sleeves 100 pcs"),
    only("jigsaw with at least 750 pieces", "Harbour Jigsaw 1000 Pieces", never="price"),
)
add(
    "a weight column",
    """name,category,Weight (kg),price
    Feather Laptop,Laptops,0.98,1100 | Studio Laptop,Laptops,2.4,900 | Office Laptop,Laptops,1.6,500""",
    only("laptop under 1.2 kg", "Feather Laptop", never="price"),
    only("laptop lighter than 4 lbs", "Feather Laptop", "Office Laptop"),
)
add(
    "the platforms weight column",
    """Handle,Title,Type,Option1 Name,Option1 Value,Variant Grams,Variant Price
    a,Claw Hammer,Hammers,Head,Light,340,12 | a,,,,Heavy,680,16 | b,Tack Hammer,Hammers,Head,Light,140,8
    c,Ball Hammer,Hammers,Head,Light,0,9""",
    only("hammer over 500 g", "a", shows="Heavy"),
    only("hammer under 200 grams", "b"),
)
add(
    "a bare number",
    """name,category,price
    Vista TV 43 inch,TVs,330 | Vista TV 55 inch,TVs,480 | Vista TV 65 inch,TVs,790
    Pillar Bulb 40W,Bulbs,3 | Pillar Bulb 100W,Bulbs,4""",
    only("tv // at least 60", "Vista TV 65 inch", never="price"),
    only("tv // under 400", "Vista TV 43 inch", reads="price"),
    only("bulb // more than 60", "Pillar Bulb 100W", never="price"),
)
add(
    "numbers that are not prices",
    """name,category,price
    10-24 Machine Screws,Screws,4 | 8-32 Machine Screws,Screws,15 | Flour 5 lb Sack,Flour,9 | Flour 25 lb Sack,Flour,5
    18k Gold Hoops,Earrings,400 | 9k Gold Hoops,Earrings,150""",
    only("10-24 machine screws", "10-24 Machine Screws", never="price"),
    only("5 pounds of flour", "Flour 5 lb Sack", never="price"),
    only("18k hoops", "18k Gold Hoops", never="price"),
)
add(
    "thousands marks",
    "name,category,price | Tower PC,Computers,2300 | Mini PC,Computers,950 | Studio PC,Computers,1400",
    only("pc up to €1.200", "Mini PC"),
    only("pc between $1,000 and $2,000", "Studio PC"),
    only("pc over 2 000 euros", "Tower PC"),
)

# Words

add(
    "word order",
    """name,category
    Card Game,Games | Game Card,Games | Oil Paint,Supplies | Paint Oil,Supplies
    Rose Water,Beauty | Water Rose,Beauty""",
    first("a card game", "Card Game", ["Oil Paint"]),
    first("I need some oil paint", "Oil Paint", ["Card Game"]),
    first("looking for rose water", "Rose Water", ["Oil Paint"]),
)
add(
    "the head noun",
    """name,category,price
    Cordless Drill,Tools,70 | Drill Bit Set,Tools,9 | Drill Holster,Tools,12 | Nova Phone,Mobile,300
    Phone Case,Mobile,8 | Charger for Nova Phone,Mobile,15 | Burr Coffee Grinder,Kitchen,45
    Ground Coffee,Kitchen,6""",
    only("cheapest drill", "Cordless Drill"),
    only("phone under $50"),
    only("phone charger", "Charger for Nova Phone"),
    only("coffee", "Ground Coffee"),
    only("drill bits", "Drill Bit Set"),
)
add(
    "symbols",
    """name,category
    C Primer,Books | C++ Primer,Books | C# Primer,Books | Sun Lotion SPF 50+,Sun care | Sun Lotion SPF 30,Sun care
    D&D Dice,Dice | Poker Dice,Dice""",
    only("c++ book", "C++ Primer"),
    only("a primer on C#", "C# Primer"),
    only("spf 50+ lotion", "Sun Lotion SPF 50+", never="price"),
    only("d&d", "D&D Dice"),
)
add(
    "compounds",
    """name,category
    Akkuschrauber,Werkzeug | Kreissäge,Werkzeug | Wasserwaage,Werkzeug | Flat Screwdriver,Tools | Wood Screw,Tools
    Lip Balm,Beauty | Eyeshadow Palette,Beauty | Game Pad,Gaming""",
    only("schrauber", "Akkuschrauber"),
    only("waage", "Wasserwaage"),
    only("screw driver", "Flat Screwdriver"),
    only("eye shadow", "Eyeshadow Palette"),
    only("lipbalm", "Lip Balm"),
    only("gamepad", "Game Pad"),
)
add(
    "prefixes and slips",
    """name,category
    Daily Moisturiser,Beauty | Hyaluronic Serum,Beauty | Digital Multimeter,Tools | Wheelbarrow,Garden
    Backgammon Set,Games | Mozzarella,Cheese | Paint Tray,Tools | Pint Glass,Kitchen""",
    only("moistur", "Daily Moisturiser"),
    only("digital multim", "Digital Multimeter"),
    only("hialuronik serum", "Hyaluronic Serum"),
    only("mozarela", "Mozzarella"),
    only("bakgamon", "Backgammon Set"),
    only("weelbarow", "Wheelbarrow"),
    only("pint", "Pint Glass"),
)
add(
    "umlauts",
    "name,category | Käse,Vorrat | Kasse,Laden | Müsli,Vorrat | Dübel,Werkzeug | Maßband,Werkzeug",
    only("kaese", "Käse"),
    only("duebel", "Dübel"),
    only("massband", "Maßband"),
)
add(
    "titles that look like talk",
    """name,category
    No Thanks!,Games | Sorry!,Games | Guess Who,Games | Start Over,Games | Harbour Lights,Games | Not Alone,Games
    No More Nails,Adhesives | Wood Glue,Adhesives""",
    first("No Thanks!", "No Thanks!", ["Harbour Lights"]),
    first("sorry!", "Sorry!", ["Harbour Lights"]),
    first("do you have Not Alone?", "Not Alone", ["Harbour Lights"], never="exclusion"),
    first("no more nails", "No More Nails", ["Wood Glue"], never="exclusion"),
)
add(
    "a letter as a name",
    """name,category
    USB A Cable,Cables | USB C Cable,Cables | Grade A Maple Syrup,Syrups | Grade B Maple Syrup,Syrups
    Steel I Beam,Steel | Steel H Beam,Steel""",
    only("a usb a cable", "USB A Cable"),
    only("grade A syrup", "Grade A Maple Syrup"),
    only("steel I beam please", "Steel I Beam"),
)
add(
    "labels and denials",
    """name,category,description
    Fragrance-Free Lotion,Lotions, | Lavender Lotion,Lotions,With a lavender fragrance. | Daily Lotion,Lotions,
    Mint Gum,Gum,Contains no sugar. | Fruit Gum,Gum,Made with cane sugar. | Clove Gum,Gum,
    Storm Jacket,Jackets,With a hood. | City Jacket,Jackets,A collar and no hood.""",
    only("fragrance free lotion", "Fragrance-Free Lotion"),
    only("lotion without fragrance", "Fragrance-Free Lotion"),
    only("sugar-free gum", "Mint Gum"),
    only("jacket without a hood", "City Jacket"),
    only("jacket with a hood", "Storm Jacket"),
    only("lotion with fragrance", "Lavender Lotion"),
)
add(
    "silence meets an exclusion",
    "name,category | Walnut Brownie,Cakes | Fudge Brownie,Cakes | Latex Gloves,Gloves | Nitrile Gloves,Gloves",
    only("brownie without walnuts", "Fudge Brownie"),
    only("latex-free gloves", "Nitrile Gloves"),
)
add(
    "a synonym of several words",
    """name,category
    Hex Key Set,Tools | Door Key Blank,Keys | Hex Bolt,Bolts | Pipe Wrench,Tools
    Power Bank,Mobile | Power Strip,Mobile | Piggy Bank,Gifts""",
    only("allen wrench", "Hex Key Set"),
    only("portable charger", "Power Bank"),
    only("pipe wrench", "Pipe Wrench"),
    synonyms=[["allen wrench", "hex key"], ["portable charger", "power bank"]],
)
add(
    "words that look like a colour or an audience",
    """name,category,colour
    Orange Marmalade,Preserves, | Lime Marmalade,Preserves, | Olive Oil,Oils, | Oil Can,Tools,Olive
    Baby Spinach,Vegetables, | Frozen Spinach,Vegetables, | Lady Fingers,Biscuits, | Fish Fingers,Frozen,""",
    only("some orange marmalade", "Orange Marmalade"),
    only("I need olive oil", "Olive Oil", never="color"),
    only("some baby spinach", "Baby Spinach", never="audience"),
    only("got any lady fingers?", "Lady Fingers", never="audience"),
)
add(
    "words that look like filler",
    """name,category
    Steel Watering Can,Garden | Watering Wand,Garden | Brass Stud Finder,Tools | Brass Stud,Fixings
    Oak Looking Glass,Mirrors | Wine Glass,Kitchen | Wooden Go Board,Games | Wooden Chess Board,Games""",
    only("watering can", "Steel Watering Can"),
    only("can I get a stud finder", "Brass Stud Finder"),
    only("looking glass", "Oak Looking Glass"),
    only("go board", "Wooden Go Board"),
)

# Ranking and talk

add(
    "a colour only in the description",
    """name,category,colour,description
    Arc Controller,Controllers,White,A Black Friday favourite. | Edge Controller,Controllers,Black,
    Velvet Lipstick,Lipsticks,Nude,Ready for the red carpet. | Satin Lipstick,Lipsticks,Red,
    Gloss Lipstick,Lipsticks,,Comes in a red box.""",
    only("black controller", "Edge Controller"),
    only("red lipstick", "Satin Lipstick"),
)
add(
    "best sellers",
    """name,category,brand,description,popularity
    Plunge Router,Tools,Makro,,0 | Duct Tape,Tape,Stickit,,800000 | Star Lanes,Games,Orrery,,1
    Star Lanes Expansion,Games,Orrery,For Star Lanes.,500000 | Dice Bag,Games,Tabard,Fits in Orrery boxes.,900000""",
    only("makro", "Plunge Router"),
    first("Star Lanes", "Star Lanes", ["Duct Tape"]),
    first("plunge router", "Plunge Router", ["Duct Tape", "Dice Bag"]),
)
add(
    "a correction within one message",
    """id,name,category,colour,storage,price
    a,Nova Phone,Phones,Black,128GB,300 | b,Luna Phone,Phones,White,128GB,450 | c,Vega Phone,Phones,White,256GB,700""",
    only("a black phone, no wait, white", "b", "c"),
    only("128GB phone, I mean 256GB", "c"),
    only("phone under $350, or rather under $500", "a", "b"),
)
add(
    "the shops business",
    "name,category | Return Spring,Springs | Gate Latch,Latches | Delivery Box,Boxes | Barn Door Track,Doors",
    only("gate latch // what is your return policy?", "Gate Latch"),
    only("gate latch // how long does delivery take to Ireland?", "Gate Latch"),
    only("gate latch // return spring", "Return Spring"),
)
