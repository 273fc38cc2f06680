# Links the terminal program, and nothing else, to uchardet: the system's, or else one that is
# fetched now.

macro(find_uchardet prefix)
  find_path(UCHARDET_INCLUDE uchardet.h HINTS ${prefix}/include PATH_SUFFIXES uchardet)
  find_library(UCHARDET_LIBRARY uchardet HINTS ${prefix}/lib)
endmacro()

find_uchardet("$ENV{MALPAN_UCHARDET}")
if(NOT UCHARDET_INCLUDE OR NOT UCHARDET_LIBRARY)
  execute_process(
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-tools.sh uchardet -- printenv MALPAN_UCHARDET
    OUTPUT_VARIABLE fetched_uchardet
    OUTPUT_STRIP_TRAILING_WHITESPACE)
  find_uchardet("${fetched_uchardet}")
endif()

if(UCHARDET_INCLUDE AND UCHARDET_LIBRARY)
  target_include_directories(malpan SYSTEM PRIVATE ${UCHARDET_INCLUDE})
  target_link_libraries(malpan PRIVATE ${UCHARDET_LIBRARY})
  target_compile_definitions(malpan PRIVATE MALPAN_UCHARDET)
  # An installed program must still find one that is not the system's.
  set_target_properties(malpan PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
else()
  message(WARNING "uchardet is missing (on Debian: libuchardet-dev), so `malpan pgn` will need "
    "--encoding for a file that is not UTF-8.")
endif()
