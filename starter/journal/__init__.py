"""The journal: a line for each turn and each click, with nothing that says who the shopper is."""
