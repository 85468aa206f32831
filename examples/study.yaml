# passglot run examples/study.yaml
# Every setting is described in docs/generating.md.

output: runs/study
benchmarks: [humaneval]
languages: [py, js, cpp]
samples: 10  # for each problem
limit: 20    # problems in each language; remove it to run the whole benchmark

defaults:  # for every model: any of `passglot generate`'s settings, with _ for -
  base_url: http://localhost:11434/v1  # Ollama's address
  temperature: 0.2
  max_tokens: 1024
  seed: 1

models:  # the first is the baseline
  - model: qwen2.5-coder:1.5b
  - model: qwen2.5-coder:7b
  # A hosted model names the variable that holds its key:
  # - model: gpt-4.1-mini
  #   base_url: https://api.openai.com/v1
  #   api_key_env: OPENAI_API_KEY

scoring:
  k: [1, 10]
