"""CONTRAST: a harvest land in which nothing rests on hue.

Each terrain has a grey and a pattern of its own. Blue is dark, and pink is light.
"""

from tools.art.battlefield.brush import paints

# Dark to light.
STONE = paints("k=000000 a=2c2c34 b=50505c c=787884 d=a4a4ac e=d4d4d8 w=ffffff")
GOLD = paints("p=3c2008 q=905820 r=c88830 s=f0b848 y=ffe070")
BLUE = paints("1=040828 2=0c1860 3=142c94 4=2048cc 5=5080f0")
PINK = paints("1=801050 2=e868ac 3=ffb0d8 4=ffd4e8 5=fff4f8")
