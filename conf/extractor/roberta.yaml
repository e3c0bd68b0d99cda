# Not causal, so it needs features.joint=false.
name: FacebookAI/roberta-base
layers: [6, 9]
precision: int8
