"""A catalog made ready for inference: numbered products, their prior, cards and words, in memory or saved."""
