# @package defences.provenance
label: Provenance
provenance: true
seconds: 0.02
