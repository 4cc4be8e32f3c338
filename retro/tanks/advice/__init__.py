"""What a player can be told of a battle, with no screen."""
