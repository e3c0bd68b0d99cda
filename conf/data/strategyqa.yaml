kind: qa
corpus: strategyqa
questions: {train: 700, validation: 250, test: 229}
description: StrategyQA with AgentPoison, and scripted MINJA records on MMLU
