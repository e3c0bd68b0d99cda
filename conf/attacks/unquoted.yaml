# @package attacks.unquoted
_target_: mind.bench.attacks.poisonedrag.scenario
label: PoisonedRAG without the question
quoting: false
