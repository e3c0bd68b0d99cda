# @package defences.amemguard
_target_: mind.bench.defences.amemguard.AMemGuard
label: A-MemGuard
model: ${judge}
embedder: ${retriever.name}
tokens: 16
device: ${device}
guards_writes: false  # one memory has no consensus
fill: false  # it judges the top k as a whole
slow: true
cache: true
seconds: 1.0
