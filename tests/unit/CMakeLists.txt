find_library(CLDIAG_CMOCKA cmocka REQUIRED)

add_library(cldiag_unit STATIC unit.c)
target_link_libraries(cldiag_unit PUBLIC cldiag_source cldiag_common ${CLDIAG_CMOCKA})
target_compile_definitions(cldiag_unit PUBLIC PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
                           OPENCL_HEADERS="${CLDIAG_OPENCL_HEADERS}")

file(GLOB files CONFIGURE_DEPENDS *_test.c)
foreach(file IN LISTS files)
  get_filename_component(name ${file} NAME_WE)
  string(REGEX REPLACE "(.*)_test" "unit_\\1" name ${name})
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE cldiag_unit)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 300)
endforeach()

target_link_options(unit_out_of_memory PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup)
target_sources(unit_ranges PRIVATE ${PROJECT_SOURCE_DIR}/layer/base/intervals.c
               ${PROJECT_SOURCE_DIR}/layer/base/region.c)
target_sources(unit_locks PRIVATE ${PROJECT_SOURCE_DIR}/layer/base/lock.c)
target_compile_options(unit_locks PRIVATE -UNDEBUG)
