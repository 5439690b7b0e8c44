find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
find_program(python NAMES python3)
execute_process(COMMAND ${python} -c "import numpy" RESULT_VARIABLE lacks_numpy ERROR_QUIET)
if(lacks_numpy)
  set(python /usr/bin/python3) # the one that the system's packages serve
endif()

# For the tests that are not in Python.
add_custom_command(OUTPUT katago.bin DEPENDS katago_network.py
  COMMAND ${python} -B ${CMAKE_CURRENT_SOURCE_DIR}/katago_network.py katago.bin VERBATIM)
add_custom_target(katago_network ALL DEPENDS katago.bin)

add_library(test_support STATIC support/games.c support/go.c support/life_oracle.c support/oracle.c support/players.c
  support/records.c ../support/signature.c)
target_link_libraries(test_support PUBLIC checked_core PkgConfig::cmocka ZLIB::ZLIB m)

# What scripts/sanitize runs under ThreadSanitizer.
add_custom_target(threaded DEPENDS command pbrain katago_network)

file(GLOB c_tests CONFIGURE_DEPENDS test_*.c)
foreach(source ${c_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} test_support)
  add_test(NAME ${name} COMMAND ${name})
  if(name MATCHES threads$)
    add_dependencies(threaded ${name})
  endif()
endforeach()

file(GLOB python_tests CONFIGURE_DEPENDS test_*.py)
list(FILTER python_tests EXCLUDE REGEX "/test_torch_[^/]*$")
foreach(source ${python_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME ${name} COMMAND ${python} -B ${source})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "QS_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

# One process runs all of test_torch_*.py, as PyTorch takes seconds to load.
set(QS_TORCH_PYTHON "" CACHE FILEPATH "A Python with PyTorch 2.9 or later; by default one is looked for")
if(NOT QS_TORCH_PYTHON)
  execute_process(RESULT_VARIABLE lacks_torch ERROR_QUIET COMMAND python3 -c
    "from importlib.metadata import version; assert [*map(int, version('torch').split('.')[:2])] >= [2, 9]")
  if(NOT lacks_torch)
    set(QS_TORCH_PYTHON python3)
  elseif(EXISTS ${PROJECT_SOURCE_DIR}/build-tools/pytorch/.installed)
    set(QS_TORCH_PYTHON ${PROJECT_SOURCE_DIR}/build-tools/pytorch/bin/python)
  endif()
endif()
if(QS_TORCH_PYTHON)
  add_test(NAME test_torch COMMAND ${QS_TORCH_PYTHON} -m unittest discover -p test_torch_*.py
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(test_torch PROPERTIES LABELS unsanitized COST 100
    ENVIRONMENT "QS_BUILD=${PROJECT_BINARY_DIR};OMP_NUM_THREADS=1")
  file(REMOVE ${PROJECT_BINARY_DIR}/CTestCustom.cmake)
else()
  file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake "set(CTEST_CUSTOM_POST_TEST \"echo "
    "'Left out: the tests of the PyTorch training code. To include them, run scripts/install-tool pytorch.'\")")
endif()

add_executable(katago_probe katago_probe.c)
target_link_libraries(katago_probe checked_core)

add_executable(test_kernel_twins kernel_twins.c)
target_link_libraries(test_kernel_twins quinstone)
if(CMAKE_C_FLAGS MATCHES sanitize-ignorelist)
  file(GLOB kernel_sources ../core/kernels/*.c)
  target_sources(test_kernel_twins PRIVATE ${kernel_sources})
  target_compile_options(test_kernel_twins PRIVATE -fno-sanitize-ignorelist)
endif()
add_test(NAME test_kernel_twins COMMAND test_kernel_twins)

# These load the library into Python, link it with plain flags, or cap the address space.
set_tests_properties(test_reference test_go_reference test_install test_surface test_limits
  test_manual test_wheel PROPERTIES LABELS unsanitized)
# The scalar network would take minutes; test_kernel_twins runs its kernels under the sanitizers.
set_tests_properties(test_scalar PROPERTIES LABELS unsanitized)
# They measure play, which is the same under the sanitizers; other tests run that code there.
set_tests_properties(test_gomoku_strength test_go_strength PROPERTIES LABELS unsanitized)
# Whole proofs take minutes under them; test_proofs and the fuzzers run that code there.
set_tests_properties(test_proof_commands PROPERTIES LABELS unsanitized COST 100)
# These compare answers at length, and briefer tests run the same code there.
set_tests_properties(test_bench test_released_docs PROPERTIES LABELS unsanitized)

# The longest go first, so that none is left to run alone.
set_tests_properties(test_install test_manual test_wheel test_proofs test_solver test_engine PROPERTIES COST 100)

add_executable(test_small_build small_build.c)
target_link_libraries(test_small_build small_core PkgConfig::cmocka)
add_test(NAME test_small_build COMMAND test_small_build)

# The release's own programs, which test_released_docs runs.
foreach(program c_api examples/best_move examples/connect_four examples/review_game examples/score_array)
  get_filename_component(name ${program} NAME)
  add_executable(released_${name} released/docs/${program}.c)
  target_link_libraries(released_${name} quinstone)
endforeach()
add_executable(released_small_games
  released/docs/examples/cortex-m4/games.c released/docs/examples/cortex-m4/host.c)
target_link_libraries(released_small_games small_core)

# Clients and readers that others wrote.
find_program(node NAMES node)
add_test(NAME test_sabaki COMMAND ${node} --test ${CMAKE_CURRENT_SOURCE_DIR}/test_sabaki.mjs)
set_tests_properties(test_sabaki PROPERTIES ENVIRONMENT "QS_BUILD=${PROJECT_BINARY_DIR}")

# What scripts/portability builds for each platform.
add_executable(signatures signatures.c ../support/signature.c)
target_link_libraries(signatures quinstone)

add_subdirectory(fuzz)
