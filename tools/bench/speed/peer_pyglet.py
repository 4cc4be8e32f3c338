"""A bare pyglet window: Pillow pastes 300 tiles, and a shader colours them.

It draws once, and again for each line of input. Its arguments are a width, a height and a scale.
"""

import sys
from itertools import chain
from random import Random

import pyglet
from PIL import Image

pyglet.options.shadow_window = False
pyglet.options.debug_gl = False

VERTEX = """#version 330 core
out vec2 place;
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
"""
FRAGMENT = """#version 330 core
in vec2 place;
out vec4 colour;
uniform sampler2D indices, palette;
void main() {
    colour = texelFetch(palette, ivec2(texture(indices, place).r * 255.0 + 0.5, 0), 0);
}
"""


def main() -> None:
    from pyglet import gl
    from pyglet.graphics.shader import Shader, ShaderProgram

    def upload(unit: int, kind: int, size: tuple[int, int], pixels: bytes) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_NEAREST)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAG_FILTER, gl.GL_NEAREST)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, kind, *size, 0, kind, gl.GL_UNSIGNED_BYTE, pixels)

    chance = Random(1)
    width, height, scale = map(int, sys.argv[1:])
    size = width, height
    window = pyglet.window.Window(width * scale, height * scale, vsync=False)
    program = ShaderProgram(Shader(VERTEX, "vertex"), Shader(FRAGMENT, "fragment"))
    program.use()
    program["palette"] = 1
    vertices, textures = gl.GLuint(), (gl.GLuint * 2)()
    gl.glGenVertexArrays(1, vertices)
    gl.glBindVertexArray(vertices)
    gl.glGenTextures(2, textures)
    for unit in range(2):
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        gl.glBindTexture(gl.GL_TEXTURE_2D, textures[unit])
    upload(1, gl.GL_RGBA, (256, 1), chance.randbytes(1024))
    tiles = [Image.frombytes("P", (24, 24), chance.randbytes(24 * 24)) for _ in range(7)]
    screen = Image.new("P", size)
    for frame, _ in enumerate(chain([""], sys.stdin)):
        window.dispatch_events()
        for number in range(300):
            screen.paste(tiles[(number + frame) % 7], (number % 20 * 24, number // 20 * 24))
        upload(0, gl.GL_RED, size, screen.tobytes())
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)
        window.flip()


if __name__ == "__main__":
    main()
