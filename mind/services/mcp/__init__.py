"""The MCP server that `mind mcp` runs. Its tools are public; these modules are not."""
