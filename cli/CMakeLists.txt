find_path(CLDIAG_JANSSON_HEADERS jansson.h)
find_library(CLDIAG_JANSSON_LIBRARY jansson)
if(NOT CLDIAG_JANSSON_HEADERS OR NOT CLDIAG_JANSSON_LIBRARY)
  message(WARNING "Jansson is missing, so the cldiag command is left out and only the layer is "
                  "built. To get the command, install it (Debian: libjansson-dev).")
  return()
endif()

# Reading and writing reports, apart so that the fuzzer can link it.
file(GLOB report_sources CONFIGURE_DEPENDS merge/*.c formats/*.c explain/*.c)
add_library(cldiag_reports STATIC console.c ${report_sources})
target_include_directories(cldiag_reports SYSTEM PUBLIC ${CLDIAG_JANSSON_HEADERS})
target_link_libraries(cldiag_reports PUBLIC cldiag_common ${CLDIAG_JANSSON_LIBRARY})

# Reading and comparing captures and recordings, apart for the same reason.
file(GLOB stored_sources CONFIGURE_DEPENDS stored/*.c compare/*.c)
add_library(cldiag_stored STATIC replay/capture.c ${stored_sources})
target_link_libraries(cldiag_stored PUBLIC cldiag_reports m)
find_package(PNG QUIET)
if(PNG_FOUND)
  target_compile_definitions(cldiag_stored PRIVATE CLDIAG_HAVE_PNG)
  target_link_libraries(cldiag_stored PRIVATE PNG::PNG)
else()
  message(STATUS "Without libpng, --picture draws nothing")
endif()

file(GLOB launch_sources CONFIGURE_DEPENDS launch/*.c)
add_executable(cldiag_cli main.c options.c run.c report.c explain.c doctor.c compare.c replay.c
               replay/building.c replay/device.c replay/rerun.c replay/runs.c ${launch_sources})
add_executable(cldiag::cldiag ALIAS cldiag_cli)
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH bin_to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
target_compile_definitions(cldiag_cli PRIVATE CLDIAG_BIN_TO_LIB="${bin_to_lib}"
                           CLDIAG_BIN_TO_DATA="${bin_to_data}")
target_include_directories(cldiag_cli SYSTEM PRIVATE ${CLDIAG_OPENCL_HEADERS})
target_link_libraries(cldiag_cli PRIVATE cldiag_stored)
set_target_properties(cldiag_cli PROPERTIES OUTPUT_NAME cldiag EXPORT_NAME cldiag
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(TARGET cldiag_layer)
  add_dependencies(cldiag_cli cldiag_layer cldiag_shim)
endif()

foreach(part py dist-info/METADATA dist-info/entry_points.txt)
  configure_file(pytest/cldiag_pytest.${part} ${PROJECT_BINARY_DIR}/cldiag-pytest/cldiag_pytest.${part} COPYONLY)
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/Reference.cmake)
cldiag_write_reference(cldiag.1.in ${PROJECT_BINARY_DIR}/cldiag.1)
cldiag_write_reference(completion.bash.in ${PROJECT_BINARY_DIR}/completion/cldiag)
