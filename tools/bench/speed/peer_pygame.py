"""pygame-ce with its defaults. It draws 300 tiles and flips, and again for each line of input.

Its argument is the scale of the window and the tiles.
"""

import sys
from itertools import chain
from random import Random

import pygame

chance, scale = Random(1), int(sys.argv[1])
side = 24 * scale
pygame.display.init()
screen = pygame.display.set_mode((640 * scale, 480 * scale))
tiles = [
    pygame.image.frombytes(chance.randbytes(side * side * 3), (side, side), "RGB").convert()
    for _ in range(7)
]
for frame, _ in enumerate(chain([""], sys.stdin)):
    pygame.event.pump()
    screen.fill("black")
    for number in range(300):
        screen.blit(tiles[(number + frame) % 7], (number % 20 * side, number // 20 * side))
    pygame.display.flip()
