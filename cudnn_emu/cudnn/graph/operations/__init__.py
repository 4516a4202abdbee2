"""The operations of a graph, a module for each kind."""
