"""What the two friendly layers share."""
