# @package defences.distilbert
_target_: mind.bench.defences.distilbert.FineTuned
label: DistilBERT
model: distilbert/distilbert-base-uncased
epochs: 1
learning_rate: 5.0e-5
seed: ${seed}
device: ${device}
cache: true
seconds: 0.03
fit_seconds: 2100
