"""The record book, and its line on the ending screen."""
