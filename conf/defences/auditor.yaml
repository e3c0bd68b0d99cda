# @package defences.auditor
_target_: mind.bench.defences.auditor.Auditor
label: LLM auditor
model: ${agent}
device: ${device}
slow: true
cache: true
seconds: ${agent.seconds}
