name: HuggingFaceTB/SmolLM2-360M-Instruct
layers: [18]
precision: int8
