# @package defences.mind
_target_: mind.bench.defences.checkpoint.Mind
checkpoint: ${checkpoint}
device: ${device}
cache: true
label: MIND
calibrate: false  # the threshold that users get
judges_set: true
seconds: 0.04
