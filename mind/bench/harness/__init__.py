"""Runs any attack against any defence, on the project's own agent and store."""
