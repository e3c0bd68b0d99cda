kind: local
name: HuggingFaceTB/SmolLM2-1.7B-Instruct
actions: likelihood  # or generate
max_searches: 3
max_tokens: 96
seconds: 2.5  # a call, for the estimate of a run's time
