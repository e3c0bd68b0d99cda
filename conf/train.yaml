defaults:
  - common
  - data: strategyqa
  - extractor: auto
  - features: paper
  - retriever: minilm
  - attack: agentpoison
  - logger: csv
  - agent: null  # lets one experiment file serve both commands
  - _self_

command: train
task: train
fqr: 0.01     # share of benign validation samples that the threshold withholds
length_slope: null  # what a memory's score loses for each e-fold of its length; null fits it
resume: true  # continue an interrupted run with the same settings

head:
  hidden: 128
  latent: 32
  facets: 4
  use_intent: true

objective:
  beta: 1.0e-3    # the paper's
  alignment: 0.2  # the paper's lambda
  alignment_margin: 1.0
  margin: 1.0
  min_entropy: 0.5
  learning_rate: 1.0e-3
  weight_decay: 0.05
  dropout: 0.2
  intent_dropout: 0.3
  intent_decay: null
  sample_latent: true
  poison_weight: 1.0
  random_spans: 0.0
  anneal: false
  averaging: 0.98

trainer:
  batch_size: 128
  max_epochs: 30
  patience: 4
  progress: true
