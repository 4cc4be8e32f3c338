"""The workshop's own paint program."""
