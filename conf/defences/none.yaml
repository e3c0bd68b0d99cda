# @package defences.none
label: None
