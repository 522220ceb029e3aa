add_library(cldiag_text STATIC text.c)
target_include_directories(cldiag_text PUBLIC ${PROJECT_SOURCE_DIR})
