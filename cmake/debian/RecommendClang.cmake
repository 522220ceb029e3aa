# CPack runs this on the staged tree. Only the rewriter links libclang, and the rest works without
# it, so the package recommends that version instead of depending on it.
file(GLOB_RECURSE rewriter "${CPACK_TEMPORARY_INSTALL_DIRECTORY}/cldiag-rewrite")
if(rewriter AND CPACK_GENERATOR STREQUAL "DEB")
  file(STRINGS "${rewriter}" library REGEX "^libclang-[0-9]+\\.so" LIMIT_COUNT 1)
  if(library MATCHES "^libclang-([0-9]+)")
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS
           ", clang-${CMAKE_MATCH_1} | clang, libclang1-${CMAKE_MATCH_1}")
    # CPack has no variable for the tool's options.
    set(SHLIBDEPS_EXECUTABLE dpkg-shlibdeps -xlibclang1-${CMAKE_MATCH_1})
  endif()
endif()
