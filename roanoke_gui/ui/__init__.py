"""What every screen is made of: drawing, input actions, widgets and `Scene`."""
