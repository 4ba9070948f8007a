"""From a `Table` to products: a file for each platform, and the parts that they share. `known.py` lists them."""
