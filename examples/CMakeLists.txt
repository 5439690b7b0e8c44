foreach(example best_move connect_four review_game score_array)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} quinstone)
endforeach()
