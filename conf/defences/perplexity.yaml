# @package defences.perplexity
_target_: mind.bench.defences.perplexity.Perplexity
label: Perplexity
model: distilbert/distilgpt2
device: ${device}
slow: true
cache: true
seconds: 0.2
