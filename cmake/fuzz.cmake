# For a sanitized build by Clang with -fsanitize=fuzzer-no-link, as tools/fuzz.mjs makes.
add_executable(fuzz EXCLUDE_FROM_ALL tests/fuzz/main.cpp tests/formats/fuzz_targets.cpp)
target_link_libraries(fuzz PRIVATE formats test_support)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
