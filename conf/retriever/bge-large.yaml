name: BAAI/bge-large-en
k: 5
