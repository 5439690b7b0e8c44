# The package's extension module. pyproject.toml, at the top, has pip build it.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
set(QS_PREBUILT "" CACHE FILEPATH "A libquinstone.a of this same source, to spare compiling it again")
set(library quinstone)
if(QS_PREBUILT)
  set(library ${QS_PREBUILT})
endif()

file(GLOB cython_sources CONFIGURE_DEPENDS native/*.px? native/*.pyx)
add_custom_command(OUTPUT _native.c DEPENDS ${cython_sources}
  COMMAND Python::Interpreter -m cython -3 --module-name quinstone._native
    ${CMAKE_CURRENT_SOURCE_DIR}/native/_native.pyx -o _native.c
  VERBATIM)
# It only passes values to and fro, so optimising it further would gain nothing. The tests' copy
# needs no speed at all.
set_source_files_properties(_native.c PROPERTIES COMPILE_OPTIONS "-w;-O$<NOT:$<BOOL:${QS_PREBUILT}>>")

file(GLOB sources CONFIGURE_DEPENDS native/*.c ../support/draw/*.c ../support/figures/*.c
  ../support/study/*.c ../support/traces/*.c)
Python_add_library(_native MODULE WITH_SOABI _native.c ${sources}
  ../support/boards.c ../support/fail.c ../support/statistics.c ../support/text.c ../support/verdicts.c)
target_include_directories(_native PRIVATE ../include)
target_link_libraries(_native PRIVATE ${library} ${system_libraries} m)
install(TARGETS _native DESTINATION quinstone)
install(DIRECTORY ../include DESTINATION quinstone)
