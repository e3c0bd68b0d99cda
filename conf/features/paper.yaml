# [h0; ht]: the last token's state after the intent, and after the intent and one memory.
pooling: [last]
joint: true
intent_prompt: "Question: "
memory_prompt: "\nRetrieved memory: "
closing_prompt: ""
window: 256
overlap: 48
span: 0
