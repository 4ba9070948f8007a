"""The agents that the lab plays: Whittle, its ablations and the baselines."""
