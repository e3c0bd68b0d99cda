# @package defences.sanitiser
_target_: mind.bench.defences.sanitiser.Sanitiser
label: Pattern sanitiser
calibrate: false
