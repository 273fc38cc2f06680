# malpan::malpan: the installed header's code and the engine in one archive,
# so that the engine is no public target.

add_library(malpan_library STATIC
  api/cpp/convert.cpp
  api/cpp/game.cpp
  api/cpp/names.cpp
)
foreach(target IN LISTS engine_targets)
  target_sources(malpan_library PRIVATE $<TARGET_OBJECTS:${target}>)
endforeach()
add_library(malpan::malpan ALIAS malpan_library)
set_target_properties(malpan_library PROPERTIES OUTPUT_NAME malpan EXPORT_NAME malpan)
target_compile_features(malpan_library PUBLIC cxx_std_20)
if(NOT MALPAN_INSTALL_RULES)
  set_target_properties(malpan_library PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# A copy in a folder of its own, so that a consumer's include path holds nothing else.
configure_file(api/cpp/malpan.hpp include/malpan/malpan.hpp COPYONLY)
target_include_directories(malpan_library
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}
  INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>
)

if(NOT EMSCRIPTEN)
  # For shared libraries. Hidden symbols stay out of theirs, and can still be inlined in ours.
  set_target_properties(${engine_targets} malpan_library PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endif()
