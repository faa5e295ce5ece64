# The engine's short loops gain nothing from -O2, which would make it two thirds larger.
file(GLOB engine_sources CONFIGURE_DEPENDS src/learner/engine/*.cpp)
set_source_files_properties(${engine_sources} PROPERTIES COMPILE_OPTIONS -Os)

# These only set work up.
list(FILTER engine_sources INCLUDE REGEX "/(estimate|general|model|moves|size)\\.cpp$")
set_source_files_properties(${engine_sources} src/learner/version_space.cpp PROPERTIES COMPILE_OPTIONS -Oz)
