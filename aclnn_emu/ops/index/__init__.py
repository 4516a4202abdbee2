"""Reading and writing through indices: gathers, scatters and embeddings."""
