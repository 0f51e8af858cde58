"""What is written into a marked folder for people to read or upload."""
