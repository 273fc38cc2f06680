# What find_package(malpan) reads. It defines malpan::malpan.
include(${CMAKE_CURRENT_LIST_DIR}/malpanTargets.cmake)
