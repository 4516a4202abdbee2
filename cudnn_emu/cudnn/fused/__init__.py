"""The FusedOps calls, which came before the graph API."""
