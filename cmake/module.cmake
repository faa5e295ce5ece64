# The learner without the visualizer. tools/bundle-module.mjs hands it its WebAssembly as bytes, so the script
# for the web alone serves in Node as well.
add_executable(module src/bindings/module.cpp src/bindings/homework.cpp src/bindings/messages.cpp src/bindings/reading.cpp)
target_link_libraries(module PRIVATE api embind)
set_target_properties(module PROPERTIES SUFFIX .mjs)
target_link_options(module PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
                    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile "SHELL:--emit-tsd module.d.mts")
# The linker merges no functions here, which halves a first call for 4% more bytes. The page keeps the bytes.
target_link_options(module PRIVATE -Wl,--lto-O1,--lto-CGO2)
