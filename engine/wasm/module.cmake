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

if(CMAKE_BUILD_TYPE STREQUAL Release)
  # -flto is only for compiling: given to the link, it has Emscripten rebuild its own libraries.
  # -fno-rtti is no saving, because embind then brings in printf.
  target_compile_options(malpan_engine PRIVATE -flto -fno-exceptions)
  target_compile_options(malpan_wasm PRIVATE -flto -fno-exceptions)

  # Functions with like names have like code, and gzip finds repeats only within 32 KB. An old
  # Binaryen cannot sort them.
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)
  execute_process(COMMAND ${binaryen}/bin/wasm-opt --help OUTPUT_VARIABLE passes)
  if(passes MATCHES reorder-functions-by-name)
    set(wasm $<TARGET_FILE_DIR:malpan_wasm>/malpan.wasm)
    target_link_options(malpan_wasm PRIVATE --profiling-funcs)
    add_custom_command(TARGET malpan_wasm POST_BUILD VERBATIM
      COMMAND ${binaryen}/bin/wasm-opt ${wasm} -o ${wasm} --reorder-functions-by-name --strip-debug
        # What the module may already use. Nothing is rewritten to use them.
        --enable-sign-ext --enable-mutable-globals --enable-bulk-memory --enable-multivalue
        --enable-nontrapping-float-to-int --enable-reference-types --enable-simd)
  endif()
endif()
