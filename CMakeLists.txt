cmake_minimum_required(VERSION 3.18)
project(cldiag VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "An OpenCL layer that says what a program did wrong, where, and how to mend it")

set(top_level OFF)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(top_level ON)
endif()
option(CLDIAG_BUILD_TESTS "Build the tests" OFF)
option(CLDIAG_WERROR "Treat compiler warnings as errors" OFF)
set(CLDIAG_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)

add_subdirectory(text)
add_subdirectory(os)
add_subdirectory(common)
add_subdirectory(layer)
add_subdirectory(rewriter)
add_subdirectory(shim)
add_subdirectory(cli)
include(cmake/Packaging.cmake)

if(CLDIAG_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
