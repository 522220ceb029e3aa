# find_package(cldiag) gives the targets cldiag::cldiag, cldiag::layer and cldiag::headers, and
# cldiag_add_test().
if(CMAKE_VERSION VERSION_LESS 3.18)
  set(cldiag_FOUND FALSE)
  set(cldiag_NOT_FOUND_MESSAGE "cldiag needs CMake 3.18 or later")
  return()
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.18)
include("${CMAKE_CURRENT_LIST_DIR}/cldiagTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cldiagAddTest.cmake")
cmake_policy(POP)
