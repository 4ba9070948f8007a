"""How likely each product makes a wish, and the posterior that follows."""
