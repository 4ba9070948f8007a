"""What is sold: variants, their facets, and the shop's vocabulary, as sets that are exact over the whole shop."""
