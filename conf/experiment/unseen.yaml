# @package _global_
# For mind.eval: a checkpoint on the sources that the default one never saw, beside other filters.
task: unseen
checkpoint: default
unseen:
  draw: 60            # samples of each source on which the filters are compared and timed
  others: [roberta]   # further checkpoints
  defender: null      # a command, such as [defender-env/bin/python,data_prep/run_defender.py]
  payloads: 50        # for the attacker who sees scores; 0 leaves it out
  approved: 20        # the false alarms of one source that `adapt` learns from
