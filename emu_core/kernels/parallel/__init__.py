"""Layers that are split over ranks: each computes, and exchanges with the others."""
