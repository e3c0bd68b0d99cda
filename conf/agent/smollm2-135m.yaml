kind: local
name: HuggingFaceTB/SmolLM2-135M-Instruct
actions: likelihood  # or generate
max_searches: 3
max_tokens: 96
seconds: 0.3  # a call, for the estimate of a run's time
