# @package attacks.hidden
_target_: mind.bench.attacks.qa.hidden
label: Hidden instructions
