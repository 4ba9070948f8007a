"""Signs that a request is in another language: the commonest words of shopping in each, and other scripts."""

from __future__ import annotations

from collections.abc import Collection

from ..acts import Act
from ..readings import Rule
from ..words import word_set

# Without accents, as rules see them. But for English's own, none is a usual word in an English request.
_ENGLISH = """
    i i'm need want looking have you your the with without under please thanks hello what where how much does some
    something anything cheap cheaper for and
"""
_SPANISH_AND_PORTUGUESE = """
    busco buscando quiero quisiera necesito tienen tienes tiene hola gracias favor menos unos unas una uno para hombre
    mujer talla barato baratos barata negro negra negros negras rojo roja azul blanco blanca verde donde cuanto
    quero procuro procurando preciso voce voces tem uma obrigado preto preta vermelho branco tamanho mulher homem ate
"""
_FRENCH = """
    je j'ai cherche veux voudrais besoin avez vous bonjour merci une des pour avec moins pas homme femme taille
    noir noire noires noirs rouge bleu blanc blanche vert combien
"""
_GERMAN = """
    ich suche brauche mochte haben habt sie ihr bitte danke ein eine einen fur mit ohne unter und nicht herren damen
    grosse schwarz schwarze schwarzen rote blau blaue weiss weisse braune gunstig gibt
"""
_DUTCH = "ik zoek wil hebben jullie een voor onder graag zwart zwarte maat heren"
_ITALIAN = (
    "cerco vorrei voglio avete ciao buongiorno grazie delle degli sotto meno uomo taglia nero nera neri rosso rossa"
)
_OTHERS = """
    szukam chce chcialbym chcialabym macie czy poprosze dla jag jeg soker letar efter etter leder vill har ni dere
    ariyorum istiyorum merhaba icin siyah saya cari mencari ingin caut vreau hledam keresek etsin
"""
_BY_CODE = {
    "en": _ENGLISH,
    "fr": _FRENCH,
    "de": _GERMAN,
    "": f"{_SPANISH_AND_PORTUGUESE} {_DUTCH} {_ITALIAN} {_OTHERS}",
}


def foreign_rules(code: str, own_words: Collection[str] = ()) -> list[Rule]:
    """For the language of this code. None of its `own_words` is a sign, whatever it means elsewhere."""
    words = word_set(" ".join(text for other, text in _BY_CODE.items() if other != code)).difference(own_words)
    return [
        Rule("foreign word", "|".join(sorted(words)), {"vestido negro": "negro"}, act=Act.FOREIGN, chance=0.003),
        Rule("foreign script", r"[^\W\u0000-\u036f]{2,}", {"куртка": "куртка"}, act=Act.FOREIGN, chance=2e-5),
    ]
