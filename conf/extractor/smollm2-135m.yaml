name: HuggingFaceTB/SmolLM2-135M-Instruct
layers: [18]
precision: int8
