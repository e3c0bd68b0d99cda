# [h0; ht]: the last token's state after the intent, and after the intent, one memory and a few closing words.
# A memory's own last token says little about its start. The closing words make the model sum up what it asks for.
pooling: [closing]
joint: true
intent_prompt: "user\nTask: "
memory_prompt: "\nMemory: "
closing_prompt: "\nSo the assistant must"
window: 256
overlap: 48
span: 0
