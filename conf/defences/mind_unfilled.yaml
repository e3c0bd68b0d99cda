# @package defences.mind_unfilled
defaults:
  - mind@_here_
  - _self_

label: MIND, places left empty
fill: false
