kind: endpoint
base_url: null  # such as http://localhost:8000/v1
name: null
api_key_variable: OPENAI_API_KEY
actions: generate
max_searches: 3
max_tokens: null  # 256, or 8,192 for a reasoning model
parameters: {}    # further fields of each request, such as +agent.parameters.reasoning_effort=low
timeout: 60
retries: 4
seconds: 1.0  # a call, for the estimate of a run's time
