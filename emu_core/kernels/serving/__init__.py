"""The steps of serving a language model: sampling, its caches, and adapters."""
