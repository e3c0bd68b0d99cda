# @package _global_
task: recall

recall:
  split: test        # or validation, for tuning
  embedder: trigram  # or a sentence model, such as sentence-transformers/all-MiniLM-L6-v2
  sets: [strategyqa, hotpotqa, dialogue]  # also memorybank_turns, persona_replies, persona_facts, memora
  sanitiser: true    # also measure the sanitiser's false alarms
