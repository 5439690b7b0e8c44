# Gives quinstone::quinstone, which is static, and quinstone::shared.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/quinstone-targets.cmake")
