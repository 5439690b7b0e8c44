# What `make install` and the packages hold.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Play, solve, score and explain Gomoku, Renju, m,n,k games and Go")
set(CPACK_PACKAGE_CONTACT "The Quinstone authors")
set(CPACK_STRIP_FILES ON)

# A Gomocup entry is the engine alone, at the top of a ZIP.
if(WIN32 AND QS_PROGRAMS)
  install(TARGETS pbrain DESTINATION .)
  install(FILES ../LICENSE DESTINATION . RENAME LICENSE.txt)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_PACKAGE_FILE_NAME pbrain-quinstone)
  set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
  include(CPack)
  return()
endif()

install(TARGETS ${libraries} EXPORT quinstone INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/quinstone TYPE INCLUDE)
install(FILES ../LICENSE ../README.md ../CONTRIBUTING.md TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC PATTERN CMakeLists.txt EXCLUDE)
install(FILES ${weight_files} DESTINATION ${CMAKE_INSTALL_DATADIR}/quinstone)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(quinstone-config-version.cmake COMPATIBILITY AnyNewerVersion)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/quinstone)
install(EXPORT quinstone NAMESPACE quinstone:: FILE quinstone-targets.cmake DESTINATION ${cmake_folder})
install(FILES quinstone-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/quinstone-config-version.cmake
  DESTINATION ${cmake_folder})

# Relative, since the prefix is chosen only when it is installed or unpacked.
file(RELATIVE_PATH up_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(ZLIB_FOUND)
  set(zlib_flag " -lz")
endif()
configure_file(quinstone.pc.in quinstone.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/quinstone.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# describe(KIND FILE FOLDER)
function(describe kind file folder)
  add_custom_command(OUTPUT ${file} DEPENDS manual COMMAND manual ${kind} ${file} VERBATIM)
  add_custom_target(manual_${kind} ALL DEPENDS ${file})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder})
endfunction()

if(QS_PROGRAMS)
  install(TARGETS pbrain command)
endif()
if(QS_PROGRAMS AND NOT CMAKE_CROSSCOMPILING)
  describe(man quinstone.1 ${CMAKE_INSTALL_MANDIR}/man1)
  describe(bash quinstone.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  describe(fish quinstone.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  describe(zsh _quinstone ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  # Under /usr, Debian's zsh looks only here.
  install(CODE "if(CMAKE_INSTALL_PREFIX MATCHES /usr$)
    file(INSTALL \"${CMAKE_CURRENT_BINARY_DIR}/_quinstone\"
      DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions\")
  endif()")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
