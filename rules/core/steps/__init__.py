"""A turn as a stack of small pending steps, each asking one question or doing one thing."""
