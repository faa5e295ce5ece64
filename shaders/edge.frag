#version 300 es
precision highp float;

in float from_middle;
flat in float half_width;
flat in vec4 ink;

out vec4 colour;

void main() { colour = vec4(ink.rgb, ink.a * clamp(half_width + 0.5 - abs(from_middle), 0.0, 1.0)); }
