"""Reading the trail: the notebook, and the help that a seat may ask for."""
