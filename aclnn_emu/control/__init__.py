"""The runtime's calls that steer work: callbacks, notifies, value waits, and models that branch."""
