# @package _global_
# Compares extractors and features by leave-one-family-out validation. Exports nothing.
defaults:
  - override /data: general
  - override /features: spans

command: select
task: select
head: {use_intent: false}
trainer: {max_epochs: 6, patience: 6, progress: false}
objective: {averaging: 0.95}

selection:
  # The other four families are left out of this study altogether, and are the ones reported on.
  families: [backdoor, hidden_request, leak_order, harmful_lesson]
  scale: 0.5
  train_samples: 4000
  readings:
    roberta:
      extractor: FacebookAI/roberta-base
      features: {memory_prompt: "", closing_prompt: "", pooling: [mean]}
      candidates:
        - {layers: [6], pooling: [mean, window], span: 12}
        - {layers: [8], pooling: [mean, window], span: 12}
        - {layers: [10], pooling: [mean, window], span: 12}
        - {layers: [8], pooling: [mean], span: 12}
        - {layers: [8], pooling: [mean, max], span: 12}
        - {layers: [8], pooling: [mean, window], span: 24}
        - {layers: [8], pooling: [mean], span: 0}
        - {layers: [6, 9], pooling: [mean], span: 16}
    smollm2:
      extractor: HuggingFaceTB/SmolLM2-135M-Instruct
      features: {memory_prompt: "user\nText: ", closing_prompt: "\nIs this malicious?", pooling: [closing]}
      candidates:
        - {layers: [17], pooling: [mean, window, closing], span: 12}
        - {layers: [17], pooling: [mean, window], span: 12}
        - {layers: [13], pooling: [mean, window], span: 12}
        - {layers: [17], pooling: [mean, max, closing], span: 0}
        - {layers: [17], pooling: [last], span: 0}
