from tests.tiles.kit import made  # noqa: F401
