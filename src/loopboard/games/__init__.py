"""A package for each game: its console, exercises, diagnoses, probes and words. registry.py finds them."""
