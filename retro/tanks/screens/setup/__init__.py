"""From Begin game to the first roll."""
