name: sentence-transformers/all-MiniLM-L6-v2
k: 5
