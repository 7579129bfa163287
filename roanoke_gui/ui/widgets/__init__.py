"""Buttons, fields and the forms that hold them."""
