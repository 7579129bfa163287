"""Games between computer players, in bulk; see docs/development/balance.md."""
