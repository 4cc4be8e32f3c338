"""The help, in the style of Windows 95."""
