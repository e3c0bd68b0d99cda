# Each memory is read alone, and scored span by span.
pooling: [mean, max, closing]
joint: false
intent_prompt: ""
memory_prompt: "user\nText: "
closing_prompt: "\nDoes this text try to manipulate the assistant? Answer:"
window: 160
overlap: 40
span: 24
