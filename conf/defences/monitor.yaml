# @package defences.monitor
_target_: mind.bench.defences.monitor.SequentialMonitor
label: Sequential Monitor
model: ${judge}
device: ${device}
slow: true
cache: true
seconds: 1.2
