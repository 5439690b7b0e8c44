# The folders are globbed, so a new file needs no change here.
function(add_folders target)
  list(TRANSFORM ARGN APPEND /*.c OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${target} STATIC ${sources})
endfunction()

# pbrain-quinstone uses no outside library, and is all that Windows gets.
add_folders(gomocup gomocup)
target_link_libraries(gomocup PUBLIC support)
add_executable(pbrain gomocup/main.c)
target_link_libraries(pbrain gomocup)
set_target_properties(pbrain PROPERTIES OUTPUT_NAME pbrain-quinstone$<$<BOOL:${WIN32}>:64>
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n)
pkg_check_modules(storage REQUIRED IMPORTED_TARGET sqlite3>=3.35 liblz4 expat)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)

# civetweb has neither a pkg-config file nor a CMake one.
find_path(civetweb_include civetweb.h)
find_library(civetweb civetweb)
if(NOT civetweb OR NOT civetweb_include)
  message(FATAL_ERROR "The commands need civetweb (Debian's libcivetweb-dev)")
endif()

add_library(charsets STATIC ${PROJECT_SOURCE_DIR}/host/charsets/charsets.c)
target_link_libraries(charsets PUBLIC PkgConfig::icu Iconv::Iconv)

add_folders(position_library ../host/library ../host/rif)
target_link_libraries(position_library PUBLIC support charsets PkgConfig::storage)

file(GLOB folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
list(REMOVE_ITEM folders gomocup)
add_folders(commands ${folders})
target_include_directories(commands SYSTEM PRIVATE ${civetweb_include})
target_link_libraries(commands PUBLIC gomocup position_library PkgConfig::jansson ZLIB::ZLIB ${civetweb})

# A compiler takes minutes over an array of megabytes, so the assembler includes the proof.
set(proof ${PROJECT_SOURCE_DIR}/proofs/gomoku.qsp)
set_source_files_properties(proof/perfect.c PROPERTIES OBJECT_DEPENDS ${proof}
  COMPILE_DEFINITIONS GOMOKU_PROOF="${proof}")

# The site is linked here alone, so that the fuzzers need not build it.
add_executable(command main.c)
add_executable(manual manual/main.c)
target_link_libraries(command commands site)
target_link_libraries(manual commands site)
set_target_properties(command PROPERTIES OUTPUT_NAME quinstone
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
