"""The hall of fame, with no screen."""
