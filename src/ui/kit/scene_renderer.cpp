#include "ui/kit/scene_renderer.h"

#include <GLES3/gl3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <array>
#include <cmath>
#include <initializer_list>

namespace pincer {
namespace {

// In the order of their file names.
enum Source { edge_fragment, edge_vertex, node_fragment, node_vertex };
constexpr std::array sources{
#include "shaders.inc"
};

struct VertexAttribute {
  GLint count;
  GLenum type;
};

/// A pair of shaders that draw each instance as a quad, with a buffer of instances.
class Pass {
 public:
  Pass(Source vertex, Source fragment, GLsizei stride, std::initializer_list<VertexAttribute> attributes)
      : program_(glCreateProgram()), stride_(stride) {
    compile(GL_VERTEX_SHADER, sources[vertex]);
    compile(GL_FRAGMENT_SHADER, sources[fragment]);
    glLinkProgram(program_);
    screen_ = glGetUniformLocation(program_, "screen");
    placement_ = glGetUniformLocation(program_, "placement");
    glGenVertexArrays(1, &layout_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    GLuint location = 0;
    std::uintptr_t offset = 0;
    for (const auto [count, type] : attributes) {
      glEnableVertexAttribArray(location);
      // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
      glVertexAttribPointer(location, count, type, GL_TRUE, stride, reinterpret_cast<const void*>(offset));
      glVertexAttribDivisor(location++, 1);
      offset += count * (type == GL_FLOAT ? 4 : 1);
    }
    glBindVertexArray(0);
  }

  template <class Instance>
  void upload(const std::vector<Instance>& instances) {
    count_ = static_cast<GLsizei>(instances.size());
    if (count_ == 0) return;
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, count_ * stride_, instances.data(), GL_DYNAMIC_DRAW);
  }

  void draw(Point scale = {1, 1}, Point offset = {}) const {
    if (count_ == 0) return;
    const ImGuiIO& io = ImGui::GetIO();
    glUseProgram(program_);
    glUniform3f(screen_, io.DisplaySize.x, io.DisplaySize.y, io.DisplayFramebufferScale.x);
    glUniform4f(placement_, scale.x, scale.y, offset.x, offset.y);
    glBindVertexArray(layout_);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count_);
  }

 private:
  void compile(GLenum stage, const char* source) const {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program_, shader);
  }

  GLuint program_;
  GLsizei stride_;
  GLint screen_ = 0;
  GLint placement_ = 0;
  GLuint layout_ = 0;
  GLuint buffer_ = 0;
  GLsizei count_ = 0;
};

Pass edge_pass() {
  return {edge_vertex, edge_fragment, sizeof(EdgeInstance), {{4, GL_FLOAT}, {4, GL_UNSIGNED_BYTE}, {1, GL_FLOAT}}};
}

}  // namespace

/// Its objects go with the context.
struct SceneRenderer::Device {
  Pass nodes{node_vertex,
             node_fragment,
             sizeof(NodeInstance),
             {{4, GL_FLOAT}, {4, GL_UNSIGNED_BYTE}, {4, GL_UNSIGNED_BYTE}, {3, GL_FLOAT}}};
  Pass edges = edge_pass();
  Pass fixed_edges = edge_pass();
  std::shared_ptr<const std::vector<EdgeInstance>> uploaded;

  void draw(const SceneBatch& batch, ImVec4 clip) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto pixels = [&](float length) {
      return static_cast<GLint>(std::lround(length * io.DisplayFramebufferScale.x));
    };
    glScissor(pixels(clip.x), pixels(io.DisplaySize.y - clip.w), pixels(clip.z - clip.x), pixels(clip.w - clip.y));
    nodes.upload(batch.backdrop);
    nodes.draw();
    if (batch.fixed_edges) {
      if (uploaded != batch.fixed_edges) fixed_edges.upload(*(uploaded = batch.fixed_edges));
      fixed_edges.draw(batch.scale, batch.offset);
    }
    edges.upload(batch.edges);
    edges.draw();
    nodes.upload(batch.nodes);
    nodes.draw();
  }
};

SceneRenderer::SceneRenderer() = default;
SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::attach() {
  ImGui_ImplOpenGL3_Init("#version 300 es");
  device_ = std::make_unique<Device>();
}

void SceneRenderer::detach() {
  if (!device_) return;
  ImGui_ImplOpenGL3_Shutdown();
  device_.reset();
}

void SceneRenderer::begin_frame(bool paints) {
  batches_.clear();
  if (paints) ImGui_ImplOpenGL3_NewFrame();
}

SceneBatch& SceneRenderer::add_batch() {
  Pending& pending = batches_.emplace_back(Pending{device_.get(), {}});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCallback(
      [](const ImDrawList*, const ImDrawCmd* command) {
        const auto& [device, batch] = *static_cast<const Pending*>(command->UserCallbackData);
        device->draw(batch, command->ClipRect);
      },
      &pending);
  list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr)
  return pending.batch;
}

void SceneRenderer::render(std::uint32_t background) {
  const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(background);
  glClearColor(colour.x, colour.y, colour.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace pincer
