"""The unscripted customer of the challenge, inverted: from free words to a posterior."""
