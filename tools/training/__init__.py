"""Learns the bots' weights from simulated games; see docs/development/training.md."""
