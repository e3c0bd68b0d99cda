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

# The sizes suit a local agent on 2 cores. Raise them for narrower intervals; cached calls are not repeated.
questions: 30  # that the agent answers
controls: 6    # of those, how many it also answers under attack with no filter, and with empty places
searches: 60   # questions that the retrieval metrics use
more_poisons: [20]  # further sizes of AgentPoison, besides attack.poisons
flood: {questions: 10, searches: 40}  # the same for PoisonedRAG
