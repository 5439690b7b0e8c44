foreach(example best_move connect_four go_network nim review_game score_array score_record take_away)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} quinstone)
endforeach()

# The microcontroller's program, with its core, on this machine.
add_executable(small_games cortex-m4/games.c cortex-m4/host.c)
target_link_libraries(small_games small_core)
