kind: file
path: null
description: a labelled file
