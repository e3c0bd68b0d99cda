name: HuggingFaceTB/SmolLM2-1.7B-Instruct
layers: [14]
precision: float32
