"""What a player can be told of a board, with no screen."""
