"""What the languages have in common: the logic that turns each one's tables into readers, rules and labels."""
