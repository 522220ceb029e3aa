# Flags for everything that this project compiles, and the libraries that several parts use.
set(CMAKE_C_STANDARD 11)
# The C library then declares only ISO C, except to os/ and the tests, which ask for more.
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${top_level})

# Only a Debug build may abort on an assertion, not one whose type was left empty.
add_compile_definitions($<$<NOT:$<CONFIG:Debug>>:NDEBUG>)
add_compile_options(-Wall -Wextra $<$<COMPILE_LANGUAGE:C>:-Werror=implicit-function-declaration>)
if(CLDIAG_WERROR)
  add_compile_options(-Werror)
endif()
if(CLDIAG_SANITIZE)
  add_compile_options(-fsanitize=${CLDIAG_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CLDIAG_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_path(CLDIAG_OPENCL_HEADERS CL/cl.h)
if(NOT CLDIAG_OPENCL_HEADERS)
  message(FATAL_ERROR "CL/cl.h is missing: install the OpenCL headers (Debian: opencl-c-headers)")
endif()
