"""The English that the oracle knows, model-written and apart from the finder's. It errs on the side of a match."""

import re
import unicodedata
from functools import cache

from tests.starter.shop.promises.generated import NAMES

SHADES = {
    colour: {colour, *shades.split()}
    for colour, shades in {
        "black": "blk noir nero negro onyx jet ebony coal ink charcoal carbon raven caviar obsidian graphite",
        "white": "wht blanc bianco blanco ivory cream ecru snow bone chalk pearl milk natural optic eggshell vanilla",
        "red": "rouge rosso rojo burgundy maroon wine crimson scarlet cherry ruby oxblood bordeaux brick rust garnet "
        "merlot cardinal berry coral",
        "blue": "blu bleu azul navy indigo cobalt azure teal turquoise aqua denim sky royal sapphire midnight marine "
        "cyan ocean petrol chambray celeste periwinkle ink slate",
        "green": "vert verde olive khaki sage mint lime emerald forest moss jade teal army hunter pine turquoise",
        "yellow": "jaune amarillo mustard lemon gold golden ochre canary amber citron saffron",
        "grey": "gray gris charcoal slate silver ash graphite heather smoke steel stone pewter gunmetal anthracite",
        "brown": "marron tan chocolate camel cognac coffee mocha chestnut espresso taupe tobacco walnut bronze rust "
        "caramel khaki beige mahogany copper",
    }.items()
}

# The oracle cannot know every synonym, so it denies that a word is met only if the word is in one of these groups.
KINDS = [
    "jacket coat blazer parka anorak outerwear windbreaker bomber shell puffer",
    "dress gown frock",
    "skirt kilt",
    "glove mitt mitten",
    "sandal slide flip thong",
    "wallet purse billfold cardholder",
    "snowboard board",
    "helmet lid",
    "goggle eyewear",
    "earring stud hoop",
    "necklace pendant chain choker",
    "saddle seat",
    "hose pipe tube",
    "bulb lamp light",
    "bucket pail",
    "biscuit cookie cracker",
    "granola muesli cereal",
    "noodle pasta",
    "yogurt yoghurt",
    *("umbrella", "hinge", "valve", "drill", "syrup", "pedal", "binding"),
]
QUALITIES = [
    "wool merino cashmere lambswool alpaca mohair tweed felt",
    "cotton denim canvas jersey poplin twill chambray corduroy flannel",
    "silk satin chiffon",
    "leather suede nubuck calf lambskin hide shearling",
    "steel stainless chromoly",
    "nylon polyamide",
    "gluten wheat",
    "dairy milk lactose yogurt",
    "sugar syrup",
    *("brass", "almond", "ginger", *(name.lower() for name in NAMES)),
]
RELATED = {group.split()[0]: group.split() for group in (*KINDS, *QUALITIES)}
QUALITY_WORDS = {group.split()[0] for group in QUALITIES}

_LETTER_SIZES = {"small": "s", "medium": "m", "large": "l", "xsmall": "xs", "xlarge": "xl", "2xl": "xxl"}


@cache
def words_in(text):
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W_]+", plain))


@cache
def squeezed(text):
    """The letters and digits alone."""
    return "".join(words_in(text))


@cache
def singulars(text):
    return tuple(re.sub(r"(?<=ss)es$|(?<!s)s$", "", word) for word in words_in(text))


@cache
def plain_size(text):
    """A size as a number, or in letters such as "xl". None for any less plain, such as "S/M" or "Italian 48"."""
    if re.fullmatch(r"\d+(\.\d)?", text):
        return float(text)
    letters = re.sub("[ -]", "", text.casefold()).replace("extra", "x")
    letters = _LETTER_SIZES.get(letters, letters)
    return letters if re.fullmatch("x*[sl]|m", letters) else None


def denies(text, word):
    """Whether text in lower case says, anywhere, that the thing is absent or imitated."""
    before = r"\b(no|not|non|without|zero|free (of|from)|faux|vegan|imitation|synthetic|pu|eco)\W+(\w+\W+)?"
    return word in text and bool(re.search(rf"{word}s?\W?(free|less)|{before}{word}", text))
