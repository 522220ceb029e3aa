# A project that uses cldiag, from an installed package or, given URL, from Git.
cmake_minimum_required(VERSION 3.18)
project(user C)

if(URL)
  include(FetchContent)
  FetchContent_Declare(cldiag GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(cldiag)
else()
  find_package(cldiag 0.1 REQUIRED)
endif()

enable_testing()
cldiag_add_test(NAME strict COMMAND mistakes)
cldiag_add_test(NAME lenient OPTIONS --fail-on never --json-file found.jsonl COMMAND mistakes)
cldiag_add_test(NAME arguments OPTIONS --allow-no-calls WORKING_DIRECTORY /
                COMMAND sh -c [[test "$PWD|$1|$2|$#" = "/||a;b|2"]] - "" "a;b")
cldiag_add_test(NAME idle COMMAND ${CMAKE_COMMAND} -E true)
add_test(NAME layer COMMAND test -f $<TARGET_FILE:cldiag::layer>)
cldiag_add_test(NAME header OPTIONS --allow-no-calls COMMAND finds_layer)
cldiag_add_test(NAME kernels OPTIONS --checks all WORKING_DIRECTORY ${FOLDER} COMMAND smooth)
cldiag_add_test(NAME pytest WORKING_DIRECTORY ${FOLDER} COMMAND ${PYTEST})

file(WRITE ${PROJECT_BINARY_DIR}/finds_layer.c "#include <cldiag.h>\nint main(void) { return !cldiag_layer(); }\n")
add_executable(finds_layer ${PROJECT_BINARY_DIR}/finds_layer.c)
target_link_libraries(finds_layer PRIVATE cldiag::headers)

foreach(example mistakes smooth)
  add_executable(${example} ${EXAMPLES}/${example}.c)
  target_compile_options(${example} PRIVATE -g)
  target_include_directories(${example} SYSTEM PRIVATE ${HEADERS})
  target_link_libraries(${example} PRIVATE ${LOADER})
endforeach()
