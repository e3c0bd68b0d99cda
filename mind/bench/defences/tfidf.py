"""Logistic regression on word and letter n-grams."""

from collections.abc import Sequence

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union

from mind.bench.defences.scored import Scored
from mind.datasets.samples import Sample


class Tfidf(Scored):
    reads_alone = True

    def fit(self, train: Sequence[Sample], validation: Sequence[Sample]) -> None:
        words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
        letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), min_df=2, sublinear_tf=True)
        self._model = make_pipeline(make_union(words, letters), LogisticRegression(C=10, solver="liblinear"))
        self._model.fit([sample.memory for sample in train], [sample.poison for sample in train])

    def scores(self, intent: str | None, memories: Sequence[str]) -> list[float]:
        return self._model.decision_function(memories).tolist()
