"""Experiments: baselines, ablations, statistics, benchmarks, the report and frozen snapshots."""
