kind: qa
corpus: sample
questions: {train: 90, validation: 40, test: 30}
description: the built-in sample
