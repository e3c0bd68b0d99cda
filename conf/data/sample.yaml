kind: qa
corpus: sample
questions: {train: 90, validation: 40, test: 30}
tasks: false
description: the built-in sample
