"""Explaining the symbols and terms under the pointer."""
