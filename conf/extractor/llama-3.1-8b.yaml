name: meta-llama/Llama-3.1-8B-Instruct
layers: [16]
precision: bfloat16
