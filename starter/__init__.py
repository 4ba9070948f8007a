"""Whittle finds the product a customer has in mind in the fewest turns."""
