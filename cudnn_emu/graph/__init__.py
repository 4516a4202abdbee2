"""The backend graph API."""
