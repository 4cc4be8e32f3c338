"""Making tiles from any picture."""
