# @package defences.mind
_target_: mind.bench.defences.checkpoint.Mind
checkpoint: ${checkpoint}
device: ${device}
cache: true
label: MIND
seconds: 0.04
