"""A region, and each form that it can be kept in."""
