"""What the extension adds to a kernel."""
