"""General words for what shops sell, what it is made of, and whom it is for. All are singular terms."""

from __future__ import annotations

from ..wish import MEN, WOMEN
from ..words import word_set

PRODUCT_NOUNS = word_set("""
    anorak armchair backpack bag bangle basket battery beany bed belt bicycle bike bikini blanket blazer blender blouse
    book boot bottle bowl bra bracelet brooch camera camisole candle cap cardigan carpet chair charger chino clock
    clutch coat computer console couch cup curtain cushion desk doll dress dresser drill drone earring fedora fridge
    glasses glove goggle gown guitar hammer handbag hat headphone helmet hoody jacket jean jersey jumper jumpsuit kettle
    keyboard knife lamp laptop lawnmower legging lipstick loafer mattress microwave mirror mitt mitten monitor mug
    necklace oven pajama pan pant parka perfume phone piano pillow plate poncho printer pullover purse raincoat ring
    robe romper rucksack rug sandal scarf shampoo shirt shoe shorts skateboard ski skirt slipper smartphone sneaker
    snowboard soap sock sofa speaker stroller suit suitcase sunglass surfboard sweater sweatshirt swimsuit table tablet
    tee television tent tights toaster top tote towel toy trainer trouser tshirt tunic turtleneck tv umbrella underwear
    vase vest wallet wardrobe watch
""")
MATERIALS = word_set("""
    acrylic alpaca aluminium aluminum bamboo brass canvas carbon cashmere ceramic chiffon clay copper corduroy cotton
    denim down feather fleece fur glass hemp latex leather linen lycra merino metal mohair nickel nylon plastic
    polyester porcelain rayon rubber satin silicone silk spandex steel suede titanium tweed velvet viscose wood wool
""")
# Excluding the first excludes the rest.
KINDS_OF = {
    "leather": ("suede", "nubuck", "calfskin", "lambskin", "cowhide", "sheepskin"),
    "wool": ("merino", "lambswool", "woolen", "woollen"),
    "fur": ("shearling", "mink"),
    "nut": ("peanut", "almond", "walnut", "cashew", "pecan", "hazelnut", "pistachio", "macadamia"),
    "dairy": ("milk", "cream", "cheese", "butter", "yogurt", "yoghurt", "whey"),
    "gluten": ("wheat", "barley", "rye", "spelt", "semolina"),
    "synthetic": ("polyester", "nylon", "acrylic", "polyamide"),
}
_FROM_ANIMALS = word_set("""
    alpaca angora beeswax buckskin calf cashmere deerskin down feather fur goatskin horsehair lamb leather mohair
    ostrich pigskin python shellac silk snakeskin wool yak
""")
KINDS_OF["animal material"] = tuple(kind for name in sorted(_FROM_ANIMALS) for kind in (name, *KINDS_OF.get(name, ())))

# Someone a gift is for. Sons and daughters may be of any age, so they give only a gender.
RELATIONS = {
    **dict.fromkeys(word_set("wife girlfriend mum mom mother sister daughter aunt niece grandma grandmother"), WOMEN),
    **dict.fromkeys(word_set("husband boyfriend dad father brother son uncle nephew grandpa grandfather"), MEN),
}
# After another noun these name the product, even in a shop that sells none: a phone case is no phone.
PART_NOUNS = word_set("adapter case cleaner cover filter holder lid mount protector rack refill stand strap")
