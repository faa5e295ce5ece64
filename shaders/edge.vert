#version 300 es
// One straight edge per instance, as a quad a pixel wider than it so that its sides can be smooth.
layout(location = 0) in vec4 ends;
layout(location = 1) in vec4 edge_colour;
layout(location = 2) in float width;

uniform vec3 screen;     // width, height, density
uniform vec4 placement;  // scale, offset

out float from_middle;
flat out float half_width;
flat out vec4 ink;

void main() {
  float density = screen.z;
  vec2 from = (ends.xy * placement.xy + placement.zw) * density;
  vec2 to = (ends.zw * placement.xy + placement.zw) * density;
  vec2 along = (to - from) / max(distance(from, to), 0.001);
  half_width = width * density / 2.0;
  from_middle = (float(gl_VertexID >> 1) * 2.0 - 1.0) * (half_width + 0.5);
  ink = edge_colour;
  vec2 place = (mix(from, to, float(gl_VertexID & 1)) + vec2(-along.y, along.x) * from_middle) / (screen.xy * density);
  gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
