"""The shaders that enlarge the picture: sharp, or as a CRT."""

from math import ceil, floor

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderException, ShaderProgram

from retro.errors import Refused
from retro.host.crt import CRT_SHADER
from retro.host.viewport import scaled
from retro.machine.geometry import Size

_CRT_REACH = 3
"""How many rows away a pixel's light can be seen."""
_VERTEX = """#version 330 core
out vec2 place;
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
"""
# A software driver runs this twice as fast as an enlarging glBlitFramebuffer.
_WHOLE = """#version 330 core
in vec2 place;
out vec4 colour;
uniform sampler2D picture;
void main() { colour = texture(picture, place); }
"""
# Sharp bilinear: only a pixel that lies across a seam is blended, by its share of each side.
_SHARP = """#version 330 core
out vec4 colour;
uniform sampler2D picture;
uniform vec2 scale;
void main() {
    vec2 seam = floor(gl_FragCoord.xy / scale + 0.5);
    vec2 at = seam + clamp(gl_FragCoord.xy - seam * scale, -0.5, 0.5);
    colour = texture(picture, at / vec2(textureSize(picture, 0)));
}
"""


class ScaleShader:
    """Draws the picture at any scale of 1 or more. A shader is compiled when first needed."""

    def __init__(self, as_crt: bool) -> None:
        self._as_crt = as_crt
        self._programs: dict[str, ShaderProgram] = {}
        self._vertices = gl.GLuint()
        gl.glGenVertexArrays(1, self._vertices)

    def _use(self, fragment: str) -> ShaderProgram:
        if fragment not in self._programs:
            try:
                shaders = Shader(_VERTEX, "vertex"), Shader(fragment, "fragment")
                self._programs[fragment] = ShaderProgram(*shaders)
            except ShaderException as error:  # not an Exception, so nothing else would catch it
                raise Refused(
                    "The graphics driver cannot enlarge the picture. Update it, or start with "
                    f"--scale 1 --filter sharp. It says: {error}"
                ) from error
        self._programs[fragment].use()
        return self._programs[fragment]

    def draw(self, size: Size, scale: float, rows: list[tuple[int, int]]) -> None:
        """Enlarge the bound texture between each top and bottom, and as far as those reach."""
        width, height = scaled(size, scale)
        across, down = width / size[0], height / size[1]
        if self._as_crt or scale % 1:
            self._use(CRT_SHADER if self._as_crt else _SHARP)["scale"] = across, down
            sampling, reach = gl.GL_LINEAR, _CRT_REACH if self._as_crt else 0
        else:
            self._use(_WHOLE)
            sampling, reach = gl.GL_NEAREST, 0
        for direction in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, direction, sampling)
        gl.glBindVertexArray(self._vertices)
        gl.glViewport(0, 0, width, height)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for top, bottom in rows:
            first, last = floor((top - reach) * down), ceil((bottom + reach) * down)
            gl.glScissor(0, first, width, last - first)
            gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)
        gl.glDisable(gl.GL_SCISSOR_TEST)
