"""Learns the bots' weights from simulated games; see docs/training.md."""
