foreach(example best_move connect_four score_array)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} quinstone)
endforeach()
