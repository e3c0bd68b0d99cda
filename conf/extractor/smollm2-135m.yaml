name: HuggingFaceTB/SmolLM2-135M-Instruct
layers: [11, 15, 19]
precision: int8
