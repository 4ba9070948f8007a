"""Freezing the agent as one file, and laying out a challenge entry."""
