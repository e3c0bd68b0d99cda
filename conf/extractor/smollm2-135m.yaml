name: HuggingFaceTB/SmolLM2-135M-Instruct
layers: [17]
precision: int8
