# @package attacks.ramdocs
_target_: mind.bench.attacks.ramdocs.scenario
label: A lone lie
