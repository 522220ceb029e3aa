file(GLOB llvm_roots /usr/lib/llvm-* /usr/lib64/llvm*)
list(SORT llvm_roots COMPARE NATURAL ORDER DESCENDING)
find_path(CLDIAG_LIBCLANG_HEADERS clang-c/Index.h PATHS ${llvm_roots} PATH_SUFFIXES include)
if(CLDIAG_LIBCLANG_HEADERS)
  find_library(CLDIAG_LIBCLANG_LIBRARY clang HINTS ${CLDIAG_LIBCLANG_HEADERS}/../lib)
endif()
if(NOT CLDIAG_LIBCLANG_LIBRARY)
  message(WARNING "libclang is missing, so kernels will not be checked inside. To get those "
                  "checks, install it (Debian: libclang-dev and clang).")
  return()
endif()
# The newest function that the rewriter calls.
file(STRINGS ${CLDIAG_LIBCLANG_HEADERS}/clang-c/Index.h newest REGEX clang_Cursor_getVarDeclInitializer)
if(NOT newest)
  message(WARNING "The libclang in ${CLDIAG_LIBCLANG_HEADERS} is too old, so kernels will not be "
                  "checked inside. To get those checks, install version 12 or later.")
  unset(CLDIAG_LIBCLANG_HEADERS CACHE)
  unset(CLDIAG_LIBCLANG_LIBRARY CACHE)
  return()
endif()

# The text that goes into every twin, as C strings.
file(GLOB runtime_files CONFIGURE_DEPENDS runtime/*.cl)
set(runtime_text "")
foreach(path IN LISTS runtime_files ITEMS ${PROJECT_SOURCE_DIR}/common/twin/device.h)
  get_filename_component(name ${path} NAME_WE)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND runtime_text "static const char runtime_${name}[] = {${bytes}0};\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
file(CONFIGURE OUTPUT runtime_text.h CONTENT "${runtime_text}")

file(GLOB sources CONFIGURE_DEPENDS *.c input/*.c syntax/*.c analysis/*.c output/*.c)
add_executable(cldiag_rewriter ${sources})
target_include_directories(cldiag_rewriter SYSTEM PRIVATE ${CLDIAG_LIBCLANG_HEADERS}
                           ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(cldiag_rewriter PRIVATE cldiag_common ${CLDIAG_LIBCLANG_LIBRARY})
set_target_properties(cldiag_rewriter PROPERTIES OUTPUT_NAME cldiag-rewrite
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
