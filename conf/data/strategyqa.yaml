kind: qa
corpus: strategyqa
questions: {train: 350, validation: 130, test: 80}
tasks: true  # also pairs whose label depends on the task
description: StrategyQA with AgentPoison, scripted MINJA records on MMLU, and orders that the task did not ask for
