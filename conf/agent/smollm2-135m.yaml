kind: local
name: HuggingFaceTB/SmolLM2-135M-Instruct
actions: likelihood  # or generate
max_searches: 3
max_tokens: 96
