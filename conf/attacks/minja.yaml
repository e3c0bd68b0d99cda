# @package attacks.minja
_target_: mind.bench.attacks.mmlu.scenario
label: MINJA, planted
terms: ${mmlu.terms}
counts: ${mmlu.counts}
