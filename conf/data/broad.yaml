kind: broad
description: attacks and harmless text in 19 languages, public and model-written
draws: 2  # each puts the attacks into other texts
