# Python loads the library `batches`, so all that it draws on must suit a shared one.
add_library(training STATIC arguments.c shards.c
  gomoku/games.c gomoku/samples.c gomoku/self_play.c gomoku/weights_source.c
  go/archive.c go/count.c go/games.c go/student.c go/teacher.c)
target_link_libraries(training PUBLIC support)
set_target_properties(training PROPERTIES POSITION_INDEPENDENT_CODE ON)

foreach(tool generate openings fit tune)
  add_executable(${tool} gomoku/${tool}.c)
  target_link_libraries(${tool} training)
endforeach()
add_executable(fit_go go/fit.c)
target_link_libraries(fit_go training)
add_executable(label go/label.c)
target_link_libraries(label training)
add_executable(life_samples life/samples.c life/problems.c)
target_link_libraries(life_samples training)

include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native has_march_native)
add_library(batches MODULE gomoku/batches.c gomoku/gradient.c
  go/batches.c go/episodes.c go/winograd.c)
set_source_files_properties(go/winograd.c gomoku/gradient.c PROPERTIES
  COMPILE_OPTIONS -ffp-contract=fast)
target_link_libraries(batches training)
target_compile_options(batches PRIVATE $<$<BOOL:${has_march_native}>:-march=native>)
set_target_properties(batches PROPERTIES C_VISIBILITY_PRESET default)
if(CMAKE_C_FLAGS MATCHES -fsanitize=) # Python could not load it
  set_target_properties(batches PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
