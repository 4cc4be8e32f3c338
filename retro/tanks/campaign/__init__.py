"""What is done with battles that carry a scenario: solving and going over them."""
