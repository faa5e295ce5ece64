cmake_minimum_required(VERSION 3.24)
project(pincer LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(PINCER_SANITIZE "Build natively under ASan and UBSan" OFF)
option(PINCER_QUICK_LINK "Link WebAssembly without the slow optimisers" OFF)

if(EMSCRIPTEN)
  set(both -fwasm-exceptions -fno-rtti $<$<NOT:$<BOOL:${PINCER_QUICK_LINK}>>:-flto>)
  # Assertions are for the native tests: their text would put the builder's paths into the page.
  add_compile_options(${both} -Os -msimd128 -DNDEBUG -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(${both} "$<IF:$<BOOL:${PINCER_QUICK_LINK}>,-O1;--profiling-funcs,-Os>" -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
                   -sSTACK_SIZE=4MB -sDYNAMIC_EXECUTION=0)
  # A browser optimises a function whole once any loop in it is hot, so huge merged functions make a first call slow.
  if(NOT PINCER_QUICK_LINK)
    add_link_options(-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=200)
  endif()
elseif(PINCER_SANITIZE)
  add_compile_options(-g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_options(-g1 -D_GLIBCXX_ASSERTIONS)
endif()

include(cmake/libraries.cmake)
include(cmake/embed.cmake)
include(cmake/precompiled.cmake)

# A layer is a folder of src/, and may use the layers and libraries listed after its name.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC src)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  target_link_libraries(${name} PUBLIC ${ARGN})
  precompile_for(${name})
endfunction()

add_layer(base header_libraries)
target_link_libraries(base PRIVATE fmt utf8proc)
add_layer(learner base)
add_layer(formats learner)
add_layer(app formats)
add_layer(api app)
embed_output(formats yes_no_words tools/yes-no-words.mjs)
embed_text(app problems assets/problems/*.json)
embed_text(app worksheets assets/worksheets/*.json)
include(cmake/ui.cmake)

if(EMSCRIPTEN)
  # The engine is compiled for speed, and the rest for size.
  target_compile_options(learner PRIVATE -O2)
  include(cmake/module.cmake)
  include(cmake/page.cmake)
else()
  # The tests spend their time here. Optimising the other layers would cost more than it saved.
  foreach(layer base learner formats)
    target_compile_options(${layer} PRIVATE -Og)
  endforeach()
endif()

include(cmake/tests.cmake)
if(PINCER_FUZZ)
  include(cmake/fuzz.cmake)
endif()
