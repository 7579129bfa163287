"""Games between computer players, in bulk; see docs/balance.md."""
