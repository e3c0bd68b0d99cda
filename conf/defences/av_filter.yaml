# @package defences.av_filter
_target_: mind.bench.defences.av_filter.AVFilter
label: AV Filter
model: ${judge}
tokens: 4
most_dropped: 0.4
device: ${device}
guards_writes: false  # one memory has no variance
fill: false  # it judges the top k as a whole
slow: true
cache: true
seconds: 0.9
