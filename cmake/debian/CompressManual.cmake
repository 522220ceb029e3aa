# CPack runs this on the staged tree: Debian keeps manual pages compressed.
file(GLOB_RECURSE pages "${CPACK_TEMPORARY_INSTALL_DIRECTORY}/cldiag.1")
if(pages AND CPACK_GENERATOR STREQUAL "DEB")
  execute_process(COMMAND gzip -9n ${pages})
endif()
