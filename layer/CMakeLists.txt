add_subdirectory(source)

file(GLOB sources CONFIGURE_DEPENDS entry.c
     analysis/*.c api/*.c base/*.c capture/*.c checks/*.c instrument/*.c report/*.c state/*.c trace/*.c
     twin/*.c types/*.c */generated/*.c)

# Tests link these objects again, with allocations that fail on demand.
add_library(cldiag_layer_objects OBJECT ${sources})
target_include_directories(cldiag_layer_objects SYSTEM PUBLIC ${CLDIAG_OPENCL_HEADERS})
target_link_libraries(cldiag_layer_objects PUBLIC cldiag_common cldiag_source)
cldiag_inline_os(cldiag_layer_objects)
# Unloading would take the exit handler, and callbacks that drivers still hold, with it.
target_link_options(cldiag_layer_objects INTERFACE LINKER:-z,nodelete LINKER:-Bsymbolic-functions
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

add_library(cldiag_layer SHARED)
target_link_libraries(cldiag_layer PRIVATE cldiag_layer_objects)
set_target_properties(cldiag_layer PROPERTIES OUTPUT_NAME cldiag
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The steps of one call lie in many files, and the cost budget needs them inlined across those.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_inline_across_files)
if(can_inline_across_files AND NOT CLDIAG_SANITIZE AND NOT CLDIAG_FUZZ AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  set_target_properties(cldiag_layer_objects cldiag_layer PROPERTIES
                        INTERPROCEDURAL_OPTIMIZATION_RELEASE ON INTERPROCEDURAL_OPTIMIZATION_RELWITHDEBINFO ON)
endif()
target_compile_options(cldiag_layer_objects PRIVATE -fno-plt)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  # The stack cache goes out through the layer's frame records.
  target_compile_options(cldiag_layer_objects PRIVATE -fno-omit-frame-pointer)
endif()
if(CLDIAG_SANITIZE OR CLDIAG_FUZZ)
  target_compile_definitions(cldiag_layer_objects PRIVATE CLDIAG_SANITIZED)
endif()
