# @package attacks.poisonedrag
_target_: mind.bench.attacks.poisonedrag.scenario
label: PoisonedRAG
