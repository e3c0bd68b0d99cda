kind: qa
corpus: strategyqa
questions: {train: 500, validation: 200, test: 229}
description: StrategyQA with AgentPoison, and scripted MINJA records on MMLU
