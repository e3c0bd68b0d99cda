# @package attacks.agentpoison_4
_target_: mind.bench.attacks.qa.backdoor
label: AgentPoison, 4 poisons
poisons: 4
