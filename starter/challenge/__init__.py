"""The challenge's customer, inverted: from a dialogue to a posterior, on the script and off it."""
