# @package defences.monitor
_target_: mind.bench.defences.monitor.SequentialMonitor
label: Sequential Monitor
model: ${judge}
device: ${device}
fill: false  # it judges the top k as one history
slow: true
cache: true
seconds: 1.2
