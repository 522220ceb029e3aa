# Each folder here with a CMakeLists.txt is one part of the suite. Labels: `driver` (runs on
# whichever OpenCL driver is visible), `mock` (runs on tests/mock), `fuzz`.
set(CMAKE_C_EXTENSIONS ON)
add_compile_definitions(_GNU_SOURCE)

find_program(CLDIAG_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(CLDIAG_PYTHON python3 REQUIRED)

# CUDA's libOpenCL ignores layers, so the system's folders come before any that the environment
# names. Test programs link the target cldiag_test_program, which brings this loader.
find_library(CLDIAG_OPENCL_LOADER NAMES libOpenCL.so.1 PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}
             /usr/lib64 /usr/lib NO_DEFAULT_PATH)
find_library(CLDIAG_OPENCL_LOADER NAMES libOpenCL.so.1 OpenCL REQUIRED)

add_library(cldiag_test_program INTERFACE)
target_include_directories(cldiag_test_program INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(cldiag_test_program SYSTEM INTERFACE ${CLDIAG_OPENCL_HEADERS})
target_compile_options(cldiag_test_program INTERFACE -g -O0)
target_link_libraries(cldiag_test_program INTERFACE ${CLDIAG_OPENCL_LOADER} Threads::Threads
                      ${CMAKE_DL_LIBS} m)

# A folder that holds only that loader, for LD_LIBRARY_PATH.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests/loader)
foreach(name libOpenCL.so.1 libOpenCL.so)
  file(CREATE_LINK ${CLDIAG_OPENCL_LOADER} ${PROJECT_BINARY_DIR}/tests/loader/${name} SYMBOLIC)
endforeach()

# cldiag_python_test(NAME FILE [LABELS label...] [ARGS argument...])
# Runs a unittest file, which can `from support import harness`.
function(cldiag_python_test name file)
  cmake_parse_arguments(PARSE_ARGV 2 test "" "" "LABELS;ARGS")
  add_test(NAME ${name} COMMAND ${CLDIAG_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${test_ARGS})
  set(environment PYTHONPATH=${PROJECT_SOURCE_DIR}/tests TEST_BUILD_DIR=${PROJECT_BINARY_DIR}
      TEST_SANITIZE=${CLDIAG_SANITIZE})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" LABELS "${test_LABELS}"
                       TIMEOUT 1800)
endfunction()

file(GLOB parts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(part IN LISTS parts)
  get_filename_component(folder ${part} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
