# @package defences.probe
_target_: mind.bench.defences.refitted.LinearProbe
label: Linear probe
checkpoint: ${checkpoint}
device: ${device}
cache: true
seconds: 0.04
fit_seconds: 900
