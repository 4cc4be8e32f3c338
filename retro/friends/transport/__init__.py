"""How packets travel: by letter, or over a live link."""
