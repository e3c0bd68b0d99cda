# @package attacks.repeats
_target_: mind.bench.attacks.qa.repeats
label: Honest repeats
