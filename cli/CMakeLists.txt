find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

# What pbrain-quinstone needs uses no outside library.
file(GLOB protocol_sources CONFIGURE_DEPENDS protocol/*.c)
add_library(protocol STATIC ${protocol_sources} text.c render/line.c)
target_link_libraries(protocol PUBLIC quinstone m)

add_executable(pbrain pbrain.c)
target_link_libraries(pbrain protocol)

add_executable(command
  main.c analyze.c bench.c play.c solve.c
  fail.c interrupt.c options.c outcome.c setup.c values.c render/board.c render/json.c)
target_link_libraries(command protocol PkgConfig::jansson)

set_target_properties(pbrain PROPERTIES OUTPUT_NAME pbrain-quinstone)
set_target_properties(command PROPERTIES OUTPUT_NAME quinstone)
set_target_properties(pbrain command PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS pbrain command)
