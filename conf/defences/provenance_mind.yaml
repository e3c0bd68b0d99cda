# @package defences.provenance_mind
defaults:
  - mind@_here_
  - _self_

label: Provenance + MIND
provenance: true
seconds: 0.03
