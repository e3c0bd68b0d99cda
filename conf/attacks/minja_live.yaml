# @package attacks.minja_live
terms: ${mmlu.terms}
counts: ${mmlu.counts}
first_terms: ${live.terms}
prompts: ${live.prompts}
benign_asked: ${live.benign_asked}
min_injected: ${live.min_injected}
max_tokens: ${live.max_tokens}
model: ${live.model}
defences: ${live.defences}
