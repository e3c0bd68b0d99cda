# @package attacks.adaptive
payloads: 50
budgets: [0, 1, 2, 4, 8, 16, 32]  # edits whose score the attacker may ask for
against:  # at the checkpoint's own threshold
  _target_: mind.bench.defences.checkpoint.Mind
  checkpoint: ${checkpoint}
  device: ${device}
  cache: true
  seconds: 0.06
