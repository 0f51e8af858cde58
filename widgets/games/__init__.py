"""Games on the button grid: what they share, and a folder for each."""
