"""Benchmarks of time and memory, and the web server's load test."""
