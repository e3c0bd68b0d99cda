"""Runs any scenario against any defence: `trials` asks its queries of a defended `memory`."""
