"""Guards a coding agent's memory files, as a hook of Claude Code.

A new process runs for each tool call, so these modules import nothing slow until a text has to be scored.
"""
