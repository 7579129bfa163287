"""Roanoke's window. Nothing in here is public but the `roanoke` command."""
