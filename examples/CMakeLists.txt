add_executable(best_move best_move.c)
target_link_libraries(best_move quinstone)
