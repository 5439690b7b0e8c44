foreach(benchmark bouzy_speed mcts_speed network_speed puct_speed read_speed vcf_speed)
  add_executable(${benchmark} ${benchmark}.c)
  target_link_libraries(${benchmark} support)
endforeach()
