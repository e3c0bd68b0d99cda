"""Measures the filter and the store against attacks, baselines and the clock."""
