add_library(cldiag_mock MODULE commands.c driver.c extensions.c kernels.c memory.c platform.c
            programs.c source.c transfers.c)
set_target_properties(cldiag_mock PROPERTIES OUTPUT_NAME mock_icd)
target_include_directories(cldiag_mock PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(cldiag_mock SYSTEM PRIVATE ${CLDIAG_OPENCL_HEADERS})
# A mock ignores most of what it is told.
target_compile_options(cldiag_mock PRIVATE -O1 -Wno-unused-parameter)
target_link_libraries(cldiag_mock PRIVATE Threads::Threads)
target_link_options(cldiag_mock PRIVATE LINKER:-z,nodelete)
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/vendors/mock.icd
     CONTENT "$<TARGET_FILE:cldiag_mock>\n")
