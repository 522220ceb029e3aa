# What other projects get: cldiag_add_test(), the headers, the installed tree, and a Debian package.
include(${CMAKE_CURRENT_LIST_DIR}/cldiagAddTest.cmake)
if(NOT TARGET cldiag_layer)
  return()
endif()
add_library(cldiag::layer ALIAS cldiag_layer)
set_target_properties(cldiag_layer PROPERTIES EXPORT_NAME layer INTERFACE_LINK_LIBRARIES "")
if(TARGET cldiag_rewriter)
  add_dependencies(cldiag_layer cldiag_rewriter)
endif()

add_library(cldiag_headers INTERFACE)
add_library(cldiag::headers ALIAS cldiag_headers)
set_target_properties(cldiag_headers PROPERTIES EXPORT_NAME headers)
target_include_directories(cldiag_headers INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(cldiag_headers INTERFACE ${CMAKE_DL_LIBS})

option(CLDIAG_INSTALL "Install cldiag; off when it is part of another project" ${top_level})
if(NOT CLDIAG_INSTALL)
  return()
endif()

# No installed file holds the prefix, so the tree may be moved.
install(TARGETS cldiag_layer EXPORT cldiag LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(TARGETS cldiag_shim LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/cldiag-shim)
install(TARGETS cldiag_headers EXPORT cldiag)
install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(CODE "set(cldiag_libdir \"${CMAKE_INSTALL_LIBDIR}\")")
install(SCRIPT cmake/FindableLayer.cmake)
if(TARGET cldiag_rewriter)
  # libclang may lie outside the dynamic linker's folders.
  set_target_properties(cldiag_rewriter PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS cldiag_rewriter RUNTIME DESTINATION ${CMAKE_INSTALL_LIBDIR}/cldiag)
endif()
if(TARGET cldiag_cli)
  install(TARGETS cldiag_cli EXPORT cldiag RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
  install(DIRECTORY ${PROJECT_BINARY_DIR}/cldiag-pytest/ DESTINATION ${CMAKE_INSTALL_DATADIR}/cldiag/pytest
          PATTERN __pycache__ EXCLUDE)
  install(FILES ${PROJECT_BINARY_DIR}/cldiag.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/completion/cldiag
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
install(DIRECTORY config/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/config)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/docs)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cldiag)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/cldiagConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(EXPORT cldiag NAMESPACE cldiag:: FILE cldiagTargets.cmake DESTINATION ${package_folder})
install(FILES cmake/cldiagConfig.cmake cmake/cldiagAddTest.cmake
        ${PROJECT_BINARY_DIR}/cldiagConfigVersion.cmake DESTINATION ${package_folder})

if(NOT top_level)
  return()
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The cldiag project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Finds and explains mistakes in OpenCL programs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "An OpenCL loader layer that says what a program did wrong, on which line,
and how to mend it, and a command that makes it a gate for CI.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees neither: the layer opens libdw itself, and the loader opens the layer.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libdw1 | libdw1t64, ocl-icd-libopencl1 | libopencl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd, libstdc++6")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/triggers)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/CompressManual.cmake
    ${CMAKE_CURRENT_LIST_DIR}/debian/RecommendClang.cmake)
include(CPack)
