"""What RNNs, attention and CTC share: ragged data and its arguments."""
