file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(cldiag_source STATIC ${sources})
target_link_libraries(cldiag_source PUBLIC cldiag_common)
