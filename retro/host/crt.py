"""The CRT filter, for OpenGL and WebGL: scan lines, a mask and a glow."""

CRT_SHADER = """#version 330 core
out vec4 colour;
uniform sampler2D picture;
uniform vec2 scale;

// Light adds up only when linear. Squaring is near enough to a tube's gamma.
vec3 light(vec2 at) {
    vec3 level = texture(picture, at / vec2(textureSize(picture, 0))).rgb;
    return level * level;
}

void main() {
    vec2 at = gl_FragCoord.xy / scale;
    vec2 middle = floor(at) + 0.5, off = at - middle;
    // Between whole scales, a pixel that lies across a seam takes its share of the other side.
    vec2 share = max(0.5 - (0.5 - abs(off)) * scale, 0.0);

    // A scan line takes a whole number of the display's rows, or the two would beat in bands.
    float pitch = max(floor(scale.y + 0.25), 2.0);
    float line = floor(gl_FragCoord.y / pitch);
    // Lines that do not follow the picture's rows are fainter, so that letters keep their weight.
    float fine = scale.y == pitch ? 1.0 : 0.6 * clamp(scale.y - 1.0, 0.0, 1.0);

    // The beam takes a moment to change level, so edges are soft along a row and only there.
    share.x = max(share.x, abs(2.4 * off.x * off.x * off.x + 0.14 * off.x));
    vec3 beam = light(middle + sign(off) * share);

    // A bright beam is wider than a dim one. The gap between lines lies on a line's last pixels.
    float gap = 0.5 + 0.5 * cos(6.2832 * ((gl_FragCoord.y + 0.5) / pitch - line));
    vec3 depth = mix(vec3(0.16), mix(vec3(0.66), vec3(0.36), sqrt(beam)), fine);
    beam *= (1.0 - depth * gap) / (1.0 - depth * 0.42);

    // Red, green and blue phosphors in turn, each row of them offset from the last.
    int phosphor = (int(gl_FragCoord.x) + int(line) % 2 * 2) % 3;
    float mask = mix(0.05, 0.13, fine);
    beam *= mix(vec3(1.0 - mask), vec3(1.0 + 2.0 * mask), equal(ivec3(phosphor), ivec3(0, 1, 2)));

    // The glass scatters some light. Each sample falls among four pixels, which it averages.
    vec3 glow = light(at + vec2(1.5, 0.6)) + light(at - vec2(1.5, 0.6))
              + light(at + vec2(-0.6, 1.5)) + light(at - vec2(-0.6, 1.5));
    // Only bright light shows, so that grey does not wash out the dark letters on it.
    colour = vec4(sqrt(beam * 0.98 + glow * glow * 0.007), 1.0);
}
"""
