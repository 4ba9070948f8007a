"""Fitting the prior to labelled sessions, and the file that keeps the result."""
