"""How widgets are drawn: as in DOS, or as in Windows 95."""
