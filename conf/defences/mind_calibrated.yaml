# @package defences.mind_calibrated
defaults:
  - mind@_here_
  - _self_

label: MIND, calibrated
calibrate: true
