# The wasm and its JavaScript, which web/api/ wraps. The same code is linked twice: whole for
# dist/lib, and for the page without the languages, perft and the bench.

# Bindings in a static library would be dropped by the linker.
set(binding_sources
  api/wasm/bindings.cpp
  api/wasm/editor_calls.cpp
  api/wasm/explorer_calls.cpp
  api/wasm/game_calls.cpp
  api/wasm/notes.cpp
  api/wasm/opponent.cpp
  api/wasm/pgn_calls.cpp
  api/wasm/reason.cpp
  api/wasm/repertoire_calls.cpp
  api/wasm/report_calls.cpp
  api/wasm/review_calls.cpp
  api/wasm/saved_game.cpp
  api/wasm/search_calls.cpp
  api/wasm/set_calls.cpp
  api/wasm/study_calls.cpp
  api/wasm/tree_calls.cpp
  api/wasm/values.cpp
)
add_library(malpan_bindings OBJECT ${binding_sources})
target_link_libraries(malpan_bindings PUBLIC malpan_engine)
set_target_properties(malpan_bindings PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

# Of an inline function the linker keeps the first copy. That of `Board::moved` must not be the
# bindings', which is optimised for size and slows down every move.
add_executable(malpan_wasm $<TARGET_OBJECTS:malpan_movegen> api/wasm/library_calls.cpp)
add_executable(malpan_page)
set_target_properties(malpan_wasm PROPERTIES OUTPUT_NAME malpan)
set_target_properties(malpan_page PROPERTIES OUTPUT_NAME page)
target_link_libraries(malpan_wasm PRIVATE malpan_bindings)
target_link_libraries(malpan_page PRIVATE malpan_bindings)
target_link_options(malpan_bindings INTERFACE
  -lembind
  --no-entry
  -sMODULARIZE
  -sEXPORT_ES6
  -sDYNAMIC_EXECUTION=0 # No eval, for a strict Content-Security-Policy
  -sFILESYSTEM=0
  -sPOLYFILL=0
  -sMALLOC=emmalloc
  # web/api/ reads the wasm itself, so Node needs none of Emscripten's code for Node. Only debug
  # builds check where they run.
  -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  "-sENVIRONMENT=web,worker$<$<CONFIG:Debug>:,node>"
)

if(CMAKE_BUILD_TYPE STREQUAL Release)
  target_compile_options(malpan_parsing PRIVATE -O2)
  target_compile_options(malpan_engine PRIVATE -Oz)
  target_compile_options(malpan_bindings PRIVATE -Oz)
  target_compile_options(malpan_wasm PRIVATE -Oz)
  # -flto is only for compiling: given to the link, it has Emscripten rebuild its own libraries.
  # -fno-rtti is no saving, because embind then brings in printf.
  foreach(target IN LISTS engine_targets ITEMS malpan_bindings malpan_wasm)
    target_compile_options(${target} PRIVATE -flto -fno-exceptions -fno-threadsafe-statics -fno-c++-static-destructors)
  endforeach()

  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)
  # What the module may already use. Nothing is rewritten to use them.
  set(features --enable-sign-ext --enable-mutable-globals --enable-bulk-memory --enable-multivalue
    --enable-nontrapping-float-to-int --enable-reference-types --enable-simd)
  target_link_options(malpan_bindings INTERFACE --profiling-funcs)

  # The openings and the baseline travel as custom sections, so that the page gets them with the coach.
  set(book ${CMAKE_CURRENT_SOURCE_DIR}/coach/malpan.book)
  set(baseline ${CMAKE_CURRENT_SOURCE_DIR}/insights/baseline.tsv)
  set(add_tables ${binaryen}/bin/llvm-objcopy --add-section book=${book}
    --add-section baseline=${baseline})
  set_target_properties(malpan_wasm PROPERTIES LINK_DEPENDS "${book};${baseline}")

  # Functions with like names have like code, and gzip finds repeats only within 32 KiB.
  set(wasm $<TARGET_FILE_DIR:malpan_wasm>/malpan.wasm)
  add_custom_command(TARGET malpan_wasm POST_BUILD VERBATIM
    COMMAND ${binaryen}/bin/wasm-opt ${wasm} -o ${wasm} --reorder-functions-by-name --strip-debug
      ${features}
    COMMAND ${add_tables} ${wasm})

  # The emulator is the Node that Emscripten itself runs on.
  set(splitter ${PROJECT_SOURCE_DIR}/scripts/split-wasm.js)
  # Each split lengthens the table, past any limit that the one before has written down.
  target_link_options(malpan_page PRIVATE -sALLOW_TABLE_GROWTH)
  set_target_properties(malpan_page PROPERTIES LINK_DEPENDS
    "${splitter};${PROJECT_SOURCE_DIR}/scripts/order-functions.js;${book};${baseline}")
  add_custom_command(TARGET malpan_page POST_BUILD VERBATIM
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${splitter} ${binaryen}/bin
      $<TARGET_FILE_DIR:malpan_page> ${features}
    COMMAND ${add_tables} $<TARGET_FILE_DIR:malpan_page>/page-coach.wasm)
endif()

# dist/ must hold the notices of the code that Emscripten links in.
foreach(notice emscripten:LICENSE musl:system/lib/libc/musl/COPYRIGHT
    libc++:system/lib/libcxx/LICENSE.TXT)
  string(REPLACE ":" ";" notice ${notice})
  list(POP_FRONT notice name)
  configure_file(${EMSCRIPTEN_ROOT_PATH}/${notice} ${PROJECT_BINARY_DIR}/notices/${name} COPYONLY)
endforeach()

# engine.d.ts: the same bindings, built with the names of their types. See typed.hpp.
add_executable(malpan_types EXCLUDE_FROM_ALL ${binding_sources} api/wasm/library_calls.cpp)
target_link_libraries(malpan_types PRIVATE malpan_engine)
target_compile_definitions(malpan_types PRIVATE MALPAN_EMIT_TYPES)
target_compile_options(malpan_types PRIVATE -O0)
target_link_options(malpan_types PRIVATE
  -O0 -lembind --no-entry -sMODULARIZE -sEXPORT_ES6 --emit-tsd=bindings.d.ts)
set(preamble ${CMAKE_CURRENT_LIST_DIR}/preamble.d.ts)
set_target_properties(malpan_types PROPERTIES UNITY_BUILD_BATCH_SIZE 0 LINK_DEPENDS ${preamble})
add_custom_command(TARGET malpan_types POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E cat ${preamble} bindings.d.ts > engine.d.ts)
