# Each memory is read alone, once, and scored span by span.
pooling: [mean, window]
joint: false
intent_prompt: ""
memory_prompt: "user\nText: "
closing_prompt: ""
window: 160
overlap: 40
span: 12
