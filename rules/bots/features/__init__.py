"""What the learned value is told of a table. `tools/training/native` counts the same things."""
