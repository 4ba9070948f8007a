"""Measuring the finder: fixed requests, and simulated shoppers."""
