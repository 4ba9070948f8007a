"""An invented German shop with enough cups for several pages, and a jacket with variants and a reduced price."""

from starter import Finder, Product, Variant

NAME = "Kaufhaus Nordlicht"
COLOURS, BRANDS = ("Rot", "Blau", "Grün"), ("Tonwerk", "Brennofen")


def kaufhaus(language="de", memory=None):
    return Finder(catalog(), config={"name": NAME, "language": language}, memory=memory)


def catalog():
    def product(title, kind, brand, *variants, description=""):
        handle = title.lower().replace(" ", "-")
        link = f"https://kaufhaus.example/{handle}"
        return Product(handle, title, description, brand, (kind,), variants=variants, currency="EUR", link=link)

    def cup(number):
        variant = Variant((("Farbe", COLOURS[number % 3]),), 9.5 + number, former_price=60.0 if number < 7 else None)
        return product(f"Tasse {number}", "Tassen", BRANDS[number % 2], variant, description="Spülmaschinenfest.")

    def jacket(size, **more):
        return Variant((("Farbe", "Blau"), ("Größe", size)), 1299.0, former_price=1499.0, **more)

    jackets = (jacket("M", cart="https://kaufhaus.example/warenkorb"), jacket("L", available=False))
    return [product("Daunenjacke Polar", "Jacken", "Fjell", *jackets), *map(cup, range(1, 43))]
