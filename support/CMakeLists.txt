# What the command, the training tools and the benchmarks share.
if(WIN32) # only what pbrain-quinstone needs
  set(sources boards.c fail.c input_queue.c line_text.c text.c parse.c)
else()
  file(GLOB sources CONFIGURE_DEPENDS *.c draw/*.c figures/*.c study/*.c traces/*.c)
  list(APPEND sources ../host/files.c ../host/process.c ../host/record_text.c)
endif()
add_library(support STATIC ${sources})
target_link_libraries(support PUBLIC quinstone m Threads::Threads)
set_target_properties(support PROPERTIES POSITION_INDEPENDENT_CODE ON)
