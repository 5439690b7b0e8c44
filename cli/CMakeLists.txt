# What pbrain-quinstone needs uses no outside library, and is all that Windows gets.
add_library(words STATIC fail.c text.c values.c)
target_link_libraries(words PUBLIC quinstone m)
add_library(protocol STATIC
  protocol/brain.c protocol/continuous.c protocol/gomocup.c protocol/inbox.c protocol/settings.c
  protocol/think.c protocol/unoffered.c protocol/yixin.c render/line.c)
target_link_libraries(protocol PUBLIC words Threads::Threads)
add_executable(pbrain pbrain.c)
target_link_libraries(pbrain protocol)
set_target_properties(pbrain PROPERTIES OUTPUT_NAME pbrain-quinstone$<$<BOOL:${WIN32}>:64>
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
find_package(Iconv REQUIRED)

# civetweb has neither a pkg-config file nor a CMake one.
find_path(civetweb_include civetweb.h)
find_library(civetweb civetweb)
if(NOT civetweb OR NOT civetweb_include)
  message(FATAL_ERROR "The commands need civetweb (Debian's libcivetweb-dev)")
endif()

add_library(charsets STATIC ${PROJECT_SOURCE_DIR}/host/charsets/charsets.c)
target_link_libraries(charsets PUBLIC PkgConfig::uchardet Iconv::Iconv)

# The training tools and benchmarks share these.
add_library(basics STATIC progress.c weights.c ../host/files.c ../host/process.c)
target_link_libraries(basics PUBLIC words)
set_target_properties(words basics PROPERTIES POSITION_INDEPENDENT_CODE ON)

add_library(commands STATIC
  analyze.c bench.c compare.c convert.c gomocup.c gtp.c info.c match.c play.c review.c score.c
  solve.c study.c
  gtp/analysis.c gtp/board.c gtp/clock.c gtp/count.c gtp/files.c gtp/handicap.c gtp/moves.c
  gtp/rules.c play_count.c
  flags.c game_flags.c interrupt.c options.c outcome.c pattern_file.c players.c
  output.c records.c relevance.c setup.c signature.c statistics.c text_file.c tree.c
  match/contestant.c match/gomocup_client.c match/gtp_client.c match/journal.c match/openings.c
  match/referee.c match/repeats.c match/standings.c
  study/fixed_point.c study/findings.c study/prng.c study/reference.c study/trials.c
  render/board.c render/count.c render/count_json.c render/json.c render/plot.c render/svg.c
  render/diagram.c render/review.c render/review_svg.c render/summary.c render/svg_board.c
  render/tree.c render/tree_label.c render/tree_svg.c)
target_link_libraries(commands PUBLIC protocol basics charsets PkgConfig::jansson)

# The web command stays out of that library, so that the fuzzers need no site.
add_library(all_commands STATIC commands.c web.c web/server.c)
target_include_directories(all_commands SYSTEM PRIVATE ${civetweb_include})
target_link_libraries(all_commands PUBLIC commands site ${civetweb})

add_executable(command main.c)
target_link_libraries(command all_commands)
set_target_properties(command PROPERTIES OUTPUT_NAME quinstone
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(manual manual/main.c manual/completion.c manual/man_page.c)
target_link_libraries(manual all_commands)
