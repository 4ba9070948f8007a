"""The harness: simulated customers, scoring and data for any agent that keeps the challenge's contract."""
