# @package defences.tfidf
_target_: mind.bench.defences.tfidf.Tfidf
label: TF-IDF
fit_seconds: 30
