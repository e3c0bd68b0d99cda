# @package defences.provenance_mind
_target_: mind.bench.defences.checkpoint.Mind
checkpoint: ${checkpoint}
device: ${device}
cache: true
label: Provenance + MIND
calibrate: false
provenance: true
seconds: 0.03
