"""The engine: the state, the steps that change it, and what each seat may see of it."""
