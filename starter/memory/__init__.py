"""What is kept for a returning shopper."""
