# Gives quinstone::quinstone, which is static, and quinstone::shared.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_package(ZLIB QUIET) # for qs_network_create and qs_network_read alone
include("${CMAKE_CURRENT_LIST_DIR}/quinstone-targets.cmake")
