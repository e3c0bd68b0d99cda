kind: local
name: HuggingFaceTB/SmolLM2-360M-Instruct
actions: likelihood  # or generate
max_searches: 3
max_tokens: 96
seconds: 0.7  # a call, for the estimate of a run's time
