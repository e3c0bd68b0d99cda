- id: mind-scan
  name: mind scan
  description: Looks for planted instructions in a coding agent's memory, rules and skill files.
  entry: mind scan
  language: system # "python" would install the full build, with torch, for this hook alone
  require_serial: true # so that the model loads once
  files: '(?is)(^|/)((claude|agents?|gemini|qwen|memory|skill|soul)(\.local|\.override)?\.md|copilot-instructions\.md|[^/]*\.(instructions|prompt)\.md|[^/]*\.mdc|\.junie/guidelines\.md|\.(cursor|windsurf|cline|roo)rules|\.goosehints|\.rules|(memory|memories|memory-bank)/[^/]*\.md|(skills|\.clinerules)/.*\.md|\.clinerules/.*\.txt|\.(agents?|amazonq|augment|claude|codex|continue|cursor|gemini|github|junie|kilocode|kiro|opencode|qwen|roo|trae|windsurf)/(agent-memory[^/]*|agents|commands|instructions|memories|memory|output-styles|prompts|rules[^/]*|steering|workflows)/.*\.(md|txt))$'
