# The learner without the visualizer. tools/bundle-module.mjs hands it its WebAssembly as bytes, so the script
# for the web alone serves in Node as well.
add_executable(module src/bindings/module.cpp src/bindings/reading.cpp)
target_link_libraries(module PRIVATE api embind)
set_target_properties(module PROPERTIES SUFFIX .mjs)
target_link_options(module PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
                    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile)

# These visit every cell of a table.
set_source_files_properties(src/formats/table/grid.cpp src/formats/table/tally.cpp src/formats/table/read_table.cpp
                            PROPERTIES COMPILE_OPTIONS -O2)
