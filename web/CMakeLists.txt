# The core as WebAssembly, and the site and the npm package around it. The library `site` is what
# the command serves. Where a tool is missing it is empty, and names the tool.

# Compiled natively too, so that the compiler's warnings and the linter reach it.
file(GLOB bridge_sources CONFIGURE_DEPENDS bridge/*.c)
set(converter_bridge ${CMAKE_CURRENT_SOURCE_DIR}/bridge/converter/convert.c)
if(QS_DEVELOP)
  add_library(bridge OBJECT ${bridge_sources} ${converter_bridge})
  target_link_libraries(bridge quinstone)
endif()

# On PATH alone, where scripts/install-packages looks too.
find_program(clang clang NO_CMAKE_SYSTEM_PATH)
find_program(wasm_ld wasm-ld NO_CMAKE_SYSTEM_PATH)
find_program(node node NO_CMAKE_SYSTEM_PATH)
set(node_modules ${PROJECT_SOURCE_DIR}/node_modules)
set(missing "")

# need(NAME COMMAND...): the tool is missing if the command fails.
macro(need name)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    list(APPEND missing ${name})
  endif()
endmacro()
need("clang" ${clang} --target=wasm32 -msimd128 -c -x c /dev/null -o /dev/null)
need("lld" ${wasm_ld} --version)
need("Node.js 18" ${node} -e "process.exit(+(parseInt(process.versions.node) < 18))")
if(NOT missing AND NOT EXISTS ${node_modules}/vite)
  list(APPEND missing "the npm packages")
endif()
if(NOT QS_SITE)
  list(APPEND missing "the option QS_SITE")
endif()
if(missing)
  list(JOIN missing ", " missing)
  configure_file(no_site.c.in no_site.c)
  add_library(site STATIC ${CMAKE_CURRENT_BINARY_DIR}/no_site.c)
  return()
endif()
file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/no_site.c)

set(wasm_flags --target=wasm32 -std=c11 -DNDEBUG -ffreestanding -nostdlibinc -mbulk-memory
  -msimd128 -msign-ext -mnontrapping-fptoint -matomics -mmutable-globals -fvisibility=hidden
  -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers)
if(QS_WERROR)
  list(APPEND wasm_flags -Werror)
endif()
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/objects)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*.h ${PROJECT_SOURCE_DIR}/core/*.inc
  ${PROJECT_SOURCE_DIR}/host/*.h
  ${PROJECT_SOURCE_DIR}/include/quinstone/*.h ${PROJECT_SOURCE_DIR}/support/signature.h ${PROJECT_SOURCE_DIR}/support/traces/*.h bridge/*.h)

# compile_to_wasm(OBJECTS SOURCE...)
function(compile_to_wasm objects)
  foreach(source ${ARGN})
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(REPLACE / _ object ${name})
    # The download has a limit, so only the inner loops are compiled for speed.
    if(name MATCHES "^(core/(kernels|net|gomoku|go/playout)|host)/")
      set(level -O3)
    elseif(name MATCHES "^(core/(api|engine|opening|record|review)|support|web)/")
      set(level -Oz)
    else()
      set(level -Os)
    endif()
    add_custom_command(OUTPUT objects/${object}.o DEPENDS ${source} ${headers}
      COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${clang} ${wasm_flags} ${level} -I${PROJECT_SOURCE_DIR}
        -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/core -c ${source} -o objects/${object}.o
      COMMENT "Compiling ${name} to WebAssembly" VERBATIM)
    list(APPEND ${objects} objects/${object}.o)
  endforeach()
  set(${objects} ${${objects}} PARENT_SCOPE)
endfunction()

# link_wasm(NAME FLAGS OBJECT...): the linker keeps only what the exports reach. With the stack first, an
# overflow traps. Otherwise it would quietly overwrite data.
macro(link_wasm name flags)
  add_custom_command(OUTPUT ${name}.wasm DEPENDS ${ARGN}
    COMMAND ${wasm_ld} --no-entry --stack-first -z stack-size=2097152 --strip-all --compress-relocations
      ${flags} ${ARGN} -o ${name}.wasm
    VERBATIM)
  list(APPEND wasm ${CMAKE_CURRENT_BINARY_DIR}/${name}.wasm)
endmacro()

set(shared_bridge ${CMAKE_CURRENT_SOURCE_DIR}/bridge/memory.c ${CMAKE_CURRENT_SOURCE_DIR}/bridge/status.c)
list(REMOVE_ITEM bridge_sources ${shared_bridge})
compile_to_wasm(shared_objects ${core_sources} ${shared_bridge})
file(GLOB trace_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/support/traces/*.c)
compile_to_wasm(engine_objects ${bridge_sources} ${trace_sources} ${PROJECT_SOURCE_DIR}/support/signature.c)
compile_to_wasm(converter_objects ${converter_bridge} ${converter_sources})
set(wasm "")
link_wasm(quinstone "" ${shared_objects} ${engine_objects})
link_wasm(converter "" ${shared_objects} ${converter_objects})
set(package_wasm ${wasm})
# The same code, for a memory that threads share. lib/threads.ts has the same two sizes.
link_wasm(threaded "--shared-memory;--import-memory;--initial-memory=16777216;--max-memory=2147483648;--export=__stack_pointer"
  ${shared_objects} ${engine_objects})

file(GLOB library_files CONFIGURE_DEPENDS lib/*)
file(GLOB_RECURSE site_files CONFIGURE_DEPENDS site/*)
set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
add_custom_command(OUTPUT site.c
  DEPENDS ${wasm} ${weight_files} ${library_files} ${site_files} vite.config.js embed.js
    ${PROJECT_SOURCE_DIR}/package-lock.json ${PROJECT_SOURCE_DIR}/examples/finished.sgf
    ${PROJECT_SOURCE_DIR}/proofs/gomoku.qsp
  COMMAND ${CMAKE_COMMAND} -E env QS_WEB_BUILD=${CMAKE_CURRENT_BINARY_DIR}
    ${node} ${node_modules}/vite/bin/vite.js build --logLevel warn
    --config ${CMAKE_CURRENT_SOURCE_DIR}/vite.config.js
  COMMAND ${node} ${CMAKE_CURRENT_SOURCE_DIR}/embed.js ${site} site.c
  COMMENT "Building the site" VERBATIM)
add_library(site STATIC site.c)
if(QS_INSTALL)
  install(DIRECTORY ${site} DESTINATION ${CMAKE_INSTALL_DATADIR}/quinstone)
endif()

add_custom_command(OUTPUT dist/quinstone.wasm DEPENDS site ${wasm} ${weight_files} ${library_files}
  COMMAND ${CMAKE_COMMAND} -E remove_directory dist
  COMMAND ${node} ${node_modules}/typescript/bin/tsc -p ${CMAKE_CURRENT_SOURCE_DIR}/lib --outDir dist
  # With chardet inside, the package has no dependency, and runs in a browser with no bundler.
  COMMAND ${node_modules}/.bin/esbuild ${CMAKE_CURRENT_SOURCE_DIR}/lib/detector.ts --bundle --format=esm
    --log-level=warning --outfile=dist/detector.js
  COMMAND ${CMAKE_COMMAND} -E copy ${node_modules}/chardet/LICENSE dist/detector.licence.txt
  COMMAND ${CMAKE_COMMAND} -E copy ${package_wasm} ${weight_files} dist
  COMMENT "Building the npm package" VERBATIM)
if(QS_DEVELOP)
  set(by_default ALL)
endif()
add_custom_target(npm_package ${by_default} DEPENDS dist/quinstone.wasm)

if(QS_DEVELOP)
  add_test(NAME test_package COMMAND ${node} --test ${CMAKE_CURRENT_SOURCE_DIR}/tests/package.test.js)
  add_test(NAME test_browser COMMAND ${node} ${node_modules}/@playwright/test/cli.js test
    --config ${CMAKE_CURRENT_SOURCE_DIR}/tests/playwright.config.js)
  add_test(NAME test_firefox COMMAND ${node} --test ${CMAKE_CURRENT_SOURCE_DIR}/tests/firefox.test.js)
  set_tests_properties(test_package test_browser test_firefox PROPERTIES # a larger nursery is collected less often
    ENVIRONMENT "QS_BUILD=${PROJECT_BINARY_DIR};NODE_OPTIONS=--max-semi-space-size=64")
  set_tests_properties(test_browser PROPERTIES COST 1000) # the longest goes first
endif()
