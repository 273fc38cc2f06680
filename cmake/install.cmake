# What `cmake --install` installs. Every path is relative, so the prefix can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/malpan)

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  install(TARGETS malpan)
endif()
install(TARGETS malpan_library EXPORT malpan INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES engine/api/cpp/malpan.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/malpan)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/malpan)

install(EXPORT malpan NAMESPACE malpan:: FILE malpanTargets.cmake DESTINATION ${package_folder})
# The header only ever grows, so any later release will do.
write_basic_package_version_file(malpanConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/malpanConfig.cmake ${PROJECT_BINARY_DIR}/malpanConfigVersion.cmake
  DESTINATION ${package_folder})
