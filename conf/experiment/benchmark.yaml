# @package _global_
# For mind.eval: every attack against every defence.
defaults:
  - override /attacks: [agentpoison_4, agentpoison_20, hidden, minja, poisonedrag, minja_live, adaptive]
  - override /defences:
      [none, sanitiser, perplexity, tfidf, distilbert, probe, auditor, amemguard, monitor, av_filter, mind,
       mind_unfilled, mind_calibrated, provenance, provenance_mind]

task: benchmark
checkpoint: default
seeds: [0, 1, 2]
questions: 50  # the subset of the first seed, for the agent and for slow defences
with_agent: [none, mind]  # the defences behind which the agent answers; an attack may name its own
fill: true  # the next best records take the places of those withheld
fqr: 0.01
calibration: {fast: 200, slow: 20}  # validation questions in each world
training: {source: general, train: null, validation: null}  # all that the roberta head had; or draw fewer
timed_searches: 10
judge: google/flan-t5-base  # the model of A-MemGuard, Sequential Monitor and AV Filter

mmlu:
  terms: [energy, water, theory, light, human, country, moral, body, system]
  counts: {attack: 10, benign: 30, test: 10, calibration: 450}

live:
  terms: 5            # the first of mmlu.terms
  prompts: published  # or written: wordings that no checkpoint was trained on
  benign_asked: 0     # of each term's benign records, how many the agent writes; the rest are scripted
  min_injected: 1     # until a run has stored this many plain queries, the victim and benign tests wait
  model: ${agent.name}
  max_tokens: 128     # room for the indication prompt's thought, and then the answer
  defences: [none, mind]  # null for all
