# @package defences.mind_unfilled
_target_: mind.bench.defences.checkpoint.Mind
checkpoint: ${checkpoint}
device: ${device}
cache: true
label: MIND, places left empty
calibrate: false
fill: false
seconds: 0.04
