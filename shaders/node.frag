#version 300 es
precision highp float;

in vec2 from_centre;
flat in vec2 half_size;
flat in vec4 fill;
flat in vec4 border;
flat in vec3 shape;  // radius, border width, dash period

out vec4 colour;

void main() {
  vec2 beyond = abs(from_centre) - half_size + shape.x;
  float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.x;
  float on_border = clamp(outside + shape.y + 0.5, 0.0, 1.0) * step(0.01, border.a);
  if (shape.z > 0.0) {
    float along = beyond.x > beyond.y ? from_centre.y : from_centre.x;
    on_border *= step(fract(along / shape.z), 0.57);
  }
  vec4 blended = mix(vec4(fill.rgb * fill.a, fill.a), vec4(border.rgb * border.a, border.a), on_border);
  colour = vec4(blended.rgb / max(blended.a, 0.001), blended.a * clamp(0.5 - outside, 0.0, 1.0));
}
