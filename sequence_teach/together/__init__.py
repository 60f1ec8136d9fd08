"""One table for people on different devices, whatever carries its messages."""
