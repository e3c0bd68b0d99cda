defaults:
  - /extractor@preferred: llama-3.1-8b
  - /extractor@fallback: smollm2-135m
  - _self_

min_gpu_gb: 12  # 16 of the 32 layers and the embeddings in bfloat16, with room for a batch
