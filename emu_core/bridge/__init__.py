"""The C side: generated headers and forwarders, and the small library that carries calls in."""
