# @package defences.mind_calibrated
_target_: mind.bench.defences.checkpoint.Mind
checkpoint: ${checkpoint}
device: ${device}
cache: true
label: MIND, calibrated
judges_set: true
seconds: 0.04
