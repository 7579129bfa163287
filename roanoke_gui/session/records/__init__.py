"""The record book, worked out from the finished games."""
