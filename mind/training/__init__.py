"""Fits a filter's head and threshold, and exports the checkpoint."""
