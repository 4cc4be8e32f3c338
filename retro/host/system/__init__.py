"""What else the operating system provides."""
