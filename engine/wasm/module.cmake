# The wasm module and its JavaScript, which web/lib/ wraps.

# Bindings in a static library would be dropped by the linker.
set(binding_sources
  wasm/bindings.cpp
  wasm/editor_calls.cpp
  wasm/game_calls.cpp
  wasm/notes.cpp
  wasm/pgn_calls.cpp
  wasm/review_calls.cpp
  wasm/saved_game.cpp
  wasm/search_calls.cpp
  wasm/tree_calls.cpp
  wasm/values.cpp
)
add_executable(malpan_wasm ${binding_sources})
target_link_libraries(malpan_wasm PRIVATE malpan_engine)
set_target_properties(malpan_wasm PROPERTIES OUTPUT_NAME malpan)
target_link_options(malpan_wasm PRIVATE
  --bind
  --no-entry
  -sMODULARIZE
  -sEXPORT_ES6
  -sDYNAMIC_EXECUTION=0 # No eval, for a strict Content-Security-Policy
  -sFILESYSTEM=0
  -sMALLOC=emmalloc
  # web/lib/ reads the wasm itself, so Node needs none of Emscripten's code for Node. Only debug
  # builds check where they run.
  -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  "-sENVIRONMENT=web,worker$<$<CONFIG:Debug>:,node>"
)
set_source_files_properties(${reading_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
set_source_files_properties(${other_sources} ${binding_sources}
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Oz>)
