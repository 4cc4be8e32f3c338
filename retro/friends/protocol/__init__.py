"""The protocol: messages in and messages out, with no input or output."""
