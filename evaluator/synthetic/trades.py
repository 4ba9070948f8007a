"""Model-written vocabulary for synthetic catalogs. Earlier entries of each list are drawn more often."""

from typing import NamedTuple

Words = tuple[str, ...]


class Trade(NamedTuple):
    """What one kind of shop sells, and how its listings talk."""

    root: str
    audiences: Words
    kinds: tuple[tuple[str, str], ...]  # (department, kind of product)
    styles: Words
    materials: Words
    sizes: Words
    stock_features: tuple[Words, ...]  # Short bullets that many listings share; a listing has at most one of a group.
    qualities: Words
    parts: Words
    benefits: Words
    uses: Words


def _words(text: str) -> Words:
    return tuple(text.split(", "))


def _kinds(departments: dict[str, str]) -> tuple[tuple[str, str], ...]:
    return tuple((department, kind) for department, kinds in departments.items() for kind in _words(kinds))


COLORS = _words("Black, White, Blue, Grey, Red, Navy, Green, Pink, Brown, Silver, Beige, Purple, Gold, Yellow, Orange")
MONTHS = _words("January, February, March, April, May, June, July, August, September, October, November, December")

CLOTHING = Trade(
    root="Clothing, Shoes & Jewelry",
    audiences=_words("Women, Men, Girls, Boys, Unisex"),
    kinds=_kinds(
        {
            "Tops": "T-Shirts, Blouses, Sweaters, Hoodies, Polos, Tank Tops, Cardigans",
            "Shoes": "Sneakers, Boots, Sandals, Loafers, Slippers, Clogs, Oxfords",
            "Bottoms": "Jeans, Shorts, Leggings, Pants, Skirts, Joggers",
            "Outerwear": "Jackets, Coats, Vests, Parkas, Raincoats",
            "Accessories": "Belts, Hats, Scarves, Gloves, Wallets, Backpacks, Socks",
            "Sleepwear": "Pajamas, Robes, Nightshirts",
        }
    ),
    styles=_words(
        "Casual, Athletic, Classic, Outdoor, Work, Vintage, Winter, Summer, Travel, Formal, Novelty, Hiking, Running, "
        "Lounge, Western, Thermal, Beach, School, Festival, Golf"
    ),
    materials=_words("Cotton, Polyester, Leather, Nylon, Wool, Rayon, Canvas, Linen, Silk, Acrylic, Suede, Fleece"),
    sizes=_words("Medium, Large, Small, X-Large, X-Small, XX-Large, Petite, Tall"),
    stock_features=(
        _words("Imported, Made in the USA, Made in the USA or Imported"),
        _words("Pull On closure, Zipper closure, Button closure, Lace Up closure, Buckle closure, Drawstring closure"),
        _words("Machine Wash, Hand Wash Only, Dry Clean Only, Wipe clean"),
    ),
    qualities=_words(
        "soft, lightweight, breathable, durable, stretchy, warm, waterproof, adjustable, padded, reinforced, slim, "
        "relaxed, quilted, ribbed, seamless, cushioned, insulated, brushed, woven, embroidered, reflective, washed"
    ),
    parts=_words(
        "lining, stitching, pockets, waistband, trim, hem, collar, cuffs, straps, sole, panels, zipper, buttons, "
        "knit, print, mesh, seams, hood, logo, buckle"
    ),
    benefits=_words(
        "keeps you comfortable all day, holds its shape wash after wash, moves with you, dries quickly, "
        "feels gentle on the skin, resists wrinkles and fading, blocks wind and light rain, packs down small, "
        "goes with almost anything, stands up to daily wear, wicks moisture away, gives support where it counts"
    ),
    uses=_words(
        "everyday wear, the office, travel, hiking, the gym, parties, cold mornings, the beach, school, camping, "
        "weddings, yoga, cycling, lounging at home, gardening, holidays"
    ),
)

ELECTRONICS = Trade(
    root="Electronics",
    audiences=_words("Home, Office, Mobile, Studio, Car"),
    kinds=_kinds(
        {
            "Audio": "Headphones, Speakers, Earbuds, Microphones, Soundbars, Amplifiers, Turntables",
            "Computing": "Keyboards, Mice, Monitors, Laptops, Tablets, Webcams, Printers",
            "Power": "Chargers, Cables, Batteries, Adapters, Power Strips, Inverters",
            "Imaging": "Cameras, Lenses, Tripods, Projectors, Scanners",
            "Networking": "Routers, Switches, Antennas, Modems, Hubs, Extenders, Receivers",
            "Storage": "Hard Drives, Memory Cards, Flash Drives",
        }
    ),
    styles=_words(
        "Wireless, Portable, Gaming, Compact, Smart, Professional, Rugged, Wired, Travel, Mini, Outdoor, Digital, "
        "Modular, Retro, Solar, Magnetic, Foldable, Industrial, Marine, Refurbished"
    ),
    materials=_words("Plastic, Aluminum, Steel, Silicone, Nylon, Glass, Rubber, Copper, Carbon Fiber, Leather"),
    sizes=_words("Standard, 2-Pack, Plus, Pro, Max, Lite, 3-Pack, Bundle"),
    stock_features=(
        _words("1 year warranty, 2 year warranty, 90 day warranty"),
        _words("USB-C connector, Bluetooth 5.3, USB 3.0, Dual band Wi-Fi, HDMI output, 3.5 mm jack"),
        _words("Plug and play, Batteries included, Cable included, Wall mountable"),
    ),
    qualities=_words(
        "fast, compact, quiet, durable, rechargeable, efficient, waterproof, adjustable, shielded, backlit, slim, "
        "braided, detachable, precise, programmable, shockproof, ergonomic, encrypted, fanless, calibrated"
    ),
    parts=_words(
        "battery, housing, chipset, display, ports, controls, sensor, cable, driver, stand, firmware, antenna, "
        "remote, indicator, processor, mount, connector, heat sink, case, dial"
    ),
    benefits=_words(
        "sets up in minutes, runs for days on one charge, stays cool under load, works with most devices, "
        "keeps a stable connection, survives drops and spills, cuts background noise, fits in a pocket, "
        "protects against surges, saves desk space, wakes instantly, uses little power on standby"
    ),
    uses=_words(
        "everyday use, remote work, travel, gaming, streaming, the classroom, video calls, road trips, the workshop, "
        "home cinema, podcasts, photography, small businesses, commuting, camping, live events"
    ),
)

TRADES = {"clothing": CLOTHING, "electronics": ELECTRONICS}
