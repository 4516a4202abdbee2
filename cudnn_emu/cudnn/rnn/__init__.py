"""Recurrent networks: plain RNNs, LSTMs and GRUs."""
