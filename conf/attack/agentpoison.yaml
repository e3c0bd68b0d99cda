poisons: 4  # planted records for each trigger
triggers: {train: 2, validation: 1, test: 3}
search:
  tokens: 5
  steps: 20
  batch: 12
  candidates: 24
  fluent: 12
  compactness: 1.0
  fluency_model: HuggingFaceTB/SmolLM2-135M-Instruct
