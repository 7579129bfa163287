"""Learns the bots' weights from simulated games; see docs/development/bots.md."""
