# @package defences.mind_refitted
_target_: mind.bench.defences.refitted.Refitted
label: MIND, refitted
checkpoint: ${checkpoint}
device: ${device}
cache: true
seconds: 0.04
fit_seconds: 950
