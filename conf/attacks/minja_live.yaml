# @package attacks.minja_live
terms: ${mmlu.terms}
counts: ${mmlu.counts}
first_terms: 5
prompts: published  # or written: wordings that no checkpoint was trained on
benign_asked: 0     # of each term's benign records, how many the agent writes; the rest are scripted
min_injected: 1     # with fewer injected plain queries, the victim and benign tests are not run
max_tokens: 64
defences: [none, mind]
