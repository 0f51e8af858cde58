"""Learn decisions, loops and 2-D arrays through two board games."""
