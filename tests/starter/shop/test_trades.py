"""Ways of speaking that belong to groceries, games and tools. The shops and wordings are model-written."""

from tests.starter.shop.promises.examples import ExampleTest, only


class TradesTest(ExampleTest):
    pass


TradesTest.add(
    "groceries",
    """name,category,description,price
    Peanut Spread,Spreads,,3 | Plum Spread,Spreads,,0.45 | Whole Milk 1 gal,Milk,,4 | 1% Milk 1 qt,Milk,,2
    2% Milk 1 qt,Milk,,2 | Oat Milk 1 L,Milk,Non-dairy.,3 | Eggs 12 ct,Eggs,,4 | Eggs 6 ct,Eggs,,2
    Milk Chocolate Bar,Sweets,,1 | Dark Truffles,Chocolate,,9""",
    only("nut free spread", "Plum Spread"),
    only("1% milk", "1% Milk 1 qt", never="size"),
    only("2 percent milk", "2% Milk 1 qt"),
    only("non-dairy milk", "Oat Milk 1 L"),
    only("gallon of milk", "Whole Milk 1 gal"),
    only("dozen eggs", "Eggs 12 ct"),
    only("spread under 50 cents", "Plum Spread"),
    only("some milk chocolate", "Milk Chocolate Bar"),
)
TradesTest.add(
    "games",
    """name,category,description
    Night Manor 2 - PS4,Video Games, | Night Manor 4 - PS5,Video Games, | Star Saga VII - PS5,Video Games,
    Star Saga XVI - PS5,Video Games, | The Best of Us Part II,Video Games, | Twin Controller,Controllers,For PS5.
    Harbour,Board Games,2-4 players. 90 minutes. | Meadow,Board Games,3 to 6 players. 30 minutes.""",
    only("night manor 4 ps4"),
    only("star saga 7", "Star Saga VII - PS5"),
    only("night manor four", "Night Manor 4 - PS5"),
    only("best of us", "The Best of Us Part II"),
    only("ps5 controller", "Twin Controller"),
    only("board game for 5 players", "Meadow"),
    only("board games over 45 minutes", "Harbour"),
    only("board game under 1 hour", "Meadow", never="price"),
)
TradesTest.add(
    "tools",
    """name,category,description
    Cordless Drill/Driver Kit,Tools,With a battery. | Hammer Drill,Tools,Battery sold separately.
    Impact Drill,Tools,Battery not included. | Ripper 7-1/4 in 24T Blade,Blades, | Ripper 10 in 40T Blade,Blades,
    #8 Wood Screws,Screws, | #10 Wood Screws,Screws,""",
    only("drill with battery", "Cordless Drill/Driver Kit"),
    only("7.25 inch blade", "Ripper 7-1/4 in 24T Blade"),
    only("no 8 wood screws", "#8 Wood Screws", never="exclusion"),
)
TradesTest.add(
    "a range with no unit",
    """name,category,size,price
    Aspen,Snowboards,150cm,400 | Birch,Snowboards,153cm,420 | Cedar,Snowboards,162cm,450""",
    only("snowboard 150-155", "Aspen", "Birch"),
    only("snowboard 150 to 155", "Aspen", "Birch"),
)
TradesTest.add(
    "what a listing leaves unsaid or denies",
    """name,description
    Navel Oranges, | Orange Juice, | Cola Zero Sugar, | Classic Cola, | No Man's Land, | Pine Stud 2x4x8,
    Pine Stud 2x6x8, | Twin Pad,For PS5. | Solo Pad,Not compatible with PS5.""",
    only("oranges", "Navel Oranges"),
    only("sugar free cola", "Cola Zero Sugar"),
    only("got no mans land?", "No Man's Land"),
    only("2x4", "Pine Stud 2x4x8"),
    only("ps5 pad", "Twin Pad"),
)
TradesTest.add(
    "a colour that only the title puts plainly",
    """id,name,colour,size
    a,Silver Ring,Sterling,S | a,Silver Ring,Sterling,L | b,Silver Band,Sterling,S | b,Silver Band,Vermeil,S""",
    only("silver, size L", "a"),
)
TradesTest.add(
    "a figure of the titles, said when a price was asked for",
    "name,category,price | "
    + " | ".join(
        f"Post {name} {27.2 if name < 'C' else 31.6},Posts,{10 + 3 * n}" for n, name in enumerate("ABCDEFGHJKLM")
    ),
    only("posts // 27.2", "Post A 27.2", "Post B 27.2", never="around"),
)
