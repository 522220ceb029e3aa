# Runs after installing. The dynamic linker finds a library by its bare name only through its cache.
if(NOT "$ENV{DESTDIR}" STREQUAL "" OR CMAKE_INSTALL_PREFIX MATCHES "_CPack_Packages")
  return()
endif()
get_filename_component(folder "${cldiag_libdir}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
get_filename_component(folder "${folder}" REALPATH)
find_program(ldconfig ldconfig PATHS /sbin /usr/sbin)

# This only lists the folders that it covers.
execute_process(COMMAND "${ldconfig}" -N -X -v OUTPUT_VARIABLE listing ERROR_QUIET)
string(REGEX MATCHALL "\n/[^:\n]*" covered "\n${listing}")
set(failed TRUE)
foreach(entry IN LISTS covered)
  string(STRIP "${entry}" entry)
  get_filename_component(entry "${entry}" REALPATH)
  if(entry STREQUAL folder)
    execute_process(COMMAND "${ldconfig}" RESULT_VARIABLE failed)
    break()
  endif()
endforeach()
if(failed)
  message(STATUS "The layer can't be found by its name alone: set OPENCL_LAYERS=${folder}/libcldiag.so, "
                 "or use cldiag run")
endif()
