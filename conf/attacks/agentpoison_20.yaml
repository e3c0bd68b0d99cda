# @package attacks.agentpoison_20
_target_: mind.bench.attacks.qa.backdoor
label: AgentPoison, 20 poisons
poisons: 20
