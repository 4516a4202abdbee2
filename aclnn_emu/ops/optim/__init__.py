"""Steps of optimisers, and the loss scale."""
