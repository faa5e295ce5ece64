# Run in the build folder. A higher level would only enlarge the dictionary, which every page must allocate.
file(ARCHIVE_CREATE OUTPUT page.wasm.xz PATHS shipped.wasm FORMAT raw COMPRESSION XZ COMPRESSION_LEVEL 6)
