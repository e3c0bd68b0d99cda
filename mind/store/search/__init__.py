"""Finds and ranks memories: embedders, the fusion of keywords and vectors, and links between entities."""
