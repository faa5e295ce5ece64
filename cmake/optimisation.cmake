# The page has a size to keep to, so WebAssembly is compiled for size but for the files named here.

function(compile_with option)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${option})
endfunction()

# These visit every cell of a table.
compile_with(-O2 src/formats/table/grid.cpp src/formats/table/tally.cpp)
# Short loops, which gain nothing from -O2 but two thirds more code.
compile_with(-Os src/learner/engine/*.cpp src/learner/search/best_fit.cpp src/learner/search/distinct_rows.cpp
             src/learner/search/row_index.cpp src/learner/search/rule_maker.cpp src/formats/table/read_table.cpp
             src/ui/kit/stage.cpp src/app/pictures/hasse.cpp)
# These only set work up.
foreach(name estimate general model moves size)
  compile_with(-Oz src/learner/engine/${name}.cpp)
endforeach()

# Code to clean up after an exception is a tenth of a file. Refusals are thrown by most formats, the API and the edits,
# which keep it, as does any file that catches. Elsewhere only running out of memory throws.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/learner/*.cpp src/app/*.cpp src/ui/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/app/(edits|files)/|/src/app/session\\.cpp$")
foreach(name estimate_text markup names notation numbers slips text export/escapes table/row_names table/yes_no)
  list(APPEND sources "${PROJECT_SOURCE_DIR}/src/formats/${name}.cpp")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
foreach(source ${sources})
  file(STRINGS ${source} catches REGEX "catch \\(")
  if(NOT catches)
    set_property(SOURCE ${source} APPEND PROPERTY COMPILE_OPTIONS -fignore-exceptions)
  endif()
endforeach()
target_compile_options(imgui PRIVATE -fignore-exceptions)
