#version 300 es
// One rounded box per instance. Lengths come in CSS pixels and leave in device pixels.
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 fill_colour;
layout(location = 2) in vec4 border_colour;
layout(location = 3) in vec3 style;  // radius, border width, dashed

uniform vec3 screen;  // width, height, density

out vec2 from_centre;
flat out vec2 half_size;
flat out vec4 fill;
flat out vec4 border;
flat out vec3 shape;  // radius, border width, dash period

void main() {
  float density = screen.z;
  vec2 size = rect.zw * density;
  vec2 corner = rect.xy * density;
  // Boxes sit on whole pixels to be crisp; dots do not, to stay evenly spaced.
  if (rect.z > 14.0) {
    size = round(size);
    corner = round(corner);
  }
  half_size = size / 2.0;
  from_centre = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (half_size + 1.0);
  fill = fill_colour;
  border = border_colour;
  shape = vec3(min(style.x * density, min(half_size.x, half_size.y)), round(style.y * density), style.z * 7.0 * density);
  vec2 place = (corner + half_size + from_centre) / (screen.xy * density);
  gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
