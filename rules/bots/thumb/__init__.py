"""Rules of thumb. They are quick, so they make the small decisions and steady the learned value."""
