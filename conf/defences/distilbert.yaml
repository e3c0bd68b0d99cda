# @package defences.distilbert
_target_: mind.bench.defences.distilbert.FineTuned
label: DistilBERT
model: distilbert/distilbert-base-uncased
epochs: 2
learning_rate: [5.0e-5, 1.5e-4]  # the best rate and epoch are chosen on validation data
seed: ${seed}
device: ${device}
cache: true
seconds: 0.03
fit_seconds: 8400
