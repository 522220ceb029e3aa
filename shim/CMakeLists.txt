add_library(cldiag_shim SHARED generated/exports.c layers.c real_library.c start.c)
target_include_directories(cldiag_shim SYSTEM PRIVATE ${CLDIAG_OPENCL_HEADERS})
target_link_libraries(cldiag_shim PRIVATE cldiag_common)
# Optimised in every build, so that an exported function is a jump and leaves no frame.
set_source_files_properties(generated/exports.c PROPERTIES COMPILE_OPTIONS -O2)
target_compile_options(cldiag_shim PRIVATE -Wno-deprecated-declarations)
# The layer, which is never unloaded, calls down through the shim's tables.
set(versions ${CMAKE_CURRENT_SOURCE_DIR}/generated/exports.map)
target_link_options(cldiag_shim PRIVATE LINKER:-z,nodelete LINKER:-Bsymbolic-functions
                    LINKER:--version-script=${versions})
# In a folder of its own, where no program finds it by accident.
set_target_properties(cldiag_shim PROPERTIES OUTPUT_NAME OpenCL SOVERSION 1 LINK_DEPENDS ${versions}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/cldiag-shim)
add_dependencies(cldiag_shim cldiag_layer)
