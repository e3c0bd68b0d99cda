defaults:
  - common
  - data: strategyqa
  - retriever: minilm
  - attack: agentpoison
  - agent: smollm2-1.7b
  # The checkpoint fixes these two; naming them lets one experiment file serve both commands.
  - extractor: null
  - features: null
  - attacks: []
  - defences: []
  - _self_

command: eval
task: agent
checkpoint: null  # a folder or a bundled name; else the newest under trained_dir, else bundled_checkpoint
trained_dir: outputs/train
bundled_checkpoint: strategyqa
questions: 100    # test questions that the agent answers; retrieval metrics use all of them
