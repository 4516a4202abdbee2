"""cuRAND's host API, for its pseudorandom generators."""
