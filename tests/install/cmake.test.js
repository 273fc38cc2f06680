import assert from "node:assert/strict";
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { IS_FULL } from "../sample.js";
import {
  attempt,
  emptyFolder,
  example,
  filesUnder,
  freshClone,
  ROOT,
  route,
  run,
  VERSION,
} from "./support.js";

// More that a consumer may do: link the library into a shared one, play before `main`, and have
// targets with the names that our own build uses.
const MORE_TARGETS = `
enable_testing()
add_library(plugin SHARED plugin.cpp)
target_link_libraries(plugin PRIVATE malpan::malpan)
add_executable(malpan host.cpp)
target_link_libraries(malpan PRIVATE plugin)
add_executable(match early.cpp)
target_link_libraries(match PRIVATE malpan::malpan)
set_target_properties(example PROPERTIES EXPORT_COMPILE_COMMANDS ON)
`;

const MORE_SOURCES = {
  "plugin.cpp": `#include <malpan/malpan.hpp>
    #if __has_include("game/game.hpp") || __has_include("api/cpp/convert.hpp")
    #error The engine's own headers are in sight.
    #endif
    using namespace malpan::chess;
    int paths() { return static_cast<int>(*Game(Rules::Standard).perft(3)); }`,
  "host.cpp": `#include <iostream>
    int paths();
    int main() { std::cout << paths(); }`,
  "early.cpp": `#include <iostream>
    #include <malpan/malpan.hpp>
    using namespace malpan::chess;
    const auto moves = Game(Rules::Standard).legalMoves();
    int main() { std::cout << moves.size(); }`,
};

/** Builds the manual's project under `heading` in an empty folder, tries it, and returns it. */
async function tryConsumer(t, heading, paths) {
  const project = emptyFolder(t);
  const files = {
    "CMakeLists.txt": example(heading, "cmake", paths) + MORE_TARGETS,
    "main.cpp": example("The header", "cpp"),
    ...MORE_SOURCES,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  const printed = run(project, example(heading, "sh", paths));

  await t.test("the manual's example prints what the manual says", () => {
    const expected = example("The header", "text");
    assert.equal(printed.slice(-expected.length), expected);
  });
  await t.test("the library works inside a shared one", () => {
    assert.equal(run(project, "build/malpan"), "8902");
  });
  await t.test("a game can be played before main", () => {
    assert.equal(run(project, "build/match"), "20");
  });
  await t.test("none of our flags reach the consumer", () => {
    const commands = JSON.parse(readFileSync(join(project, "build/compile_commands.json"), "utf8"));
    const { command } = commands.find(({ file }) => file === join(project, "main.cpp"));
    assert.doesNotMatch(command, / -(Wall|Wconversion|Werror|mpopcnt|DMALPAN)/);
  });
  return project;
}

/** Moves an installation, so that whatever remembers where it was will fail. */
async function tryInstallation(t, original) {
  const prefix = join(emptyFolder(t), "moved");
  renameSync(original, prefix);

  await t.test("it holds the program, the library, one header and the licence", () => {
    const files = filesUnder(prefix).map((file) => file.replace(/^lib64/, "lib"));
    assert.deepEqual(
      files.filter((file) => !file.startsWith("lib/cmake/malpan/")),
      ["bin/malpan", "include/malpan/malpan.hpp", "lib/libmalpan.a", "share/doc/malpan/LICENSE"],
    );
  });
  await t.test("the program runs, and has the npm package's version", () => {
    assert.match(run(prefix, "bin/malpan perft 3"), /\b8902\n$/);
    assert.equal(run(prefix, "bin/malpan --version"), `Malpan ${VERSION}\n`);
  });
  await tryConsumer(t, "With find_package", { prefix: `"${prefix}"` });
}

test(
  "find_package, after plain CMake in a clone that is then deleted",
  route("cmake"),
  async (t) => {
    const clone = freshClone(t);
    const prefix = emptyFolder(t);
    run(clone, example("With CMake", "sh", { prefix: `"${prefix}"` }));
    rmSync(clone, { recursive: true });
    await tryInstallation(t, prefix);
  },
);

test("find_package, after make", async (t) => {
  const prefix = emptyFolder(t);
  run(ROOT, `cmake --install build/native --prefix "${prefix}"`);
  await tryInstallation(t, prefix);
});

const hasClang14 = attempt(ROOT, "command -v clang++-14").status === 0;

test("it builds with clang 14", {
  skip: !(IS_FULL && hasClang14) && "For a release, with clang++-14.",
}, (t) => {
  const build = emptyFolder(t);
  run(build, `CXX=clang++-14 cmake "${ROOT}" -DMALPAN_TESTS=OFF; cmake --build .`);
  assert.match(run(build, "./malpan perft 3"), /\b8902\n$/);
});

test("FetchContent", route("fetch-content"), async (t) => {
  const project = await tryConsumer(t, "With FetchContent", { malpan: freshClone(t) });

  await t.test("it brings no tests, programs or install rules", (t) => {
    assert.match(run(project, "ctest --test-dir build --show-only"), /Total Tests: 0/);
    const targets = run(project, "cmake --build build --target help").match(/\bmalpan_\w+/g);
    const parts = ["engine", "human", "library", "movegen", "parsing", "search"];
    assert.deepEqual(
      [...new Set(targets)].sort(),
      parts.map((part) => `malpan_${part}`),
    );
    const prefix = emptyFolder(t);
    run(project, `cmake --install build --prefix "${prefix}"`);
    assert.deepEqual(readdirSync(prefix), []);
  });

  await t.test("a consumer that exports a target can ask for the install rules", (t) => {
    appendFileSync(
      join(project, "CMakeLists.txt"),
      `add_library(wrapper INTERFACE)
       target_link_libraries(wrapper INTERFACE malpan::malpan)
       install(TARGETS wrapper EXPORT wrapper)
       install(EXPORT wrapper DESTINATION share)`,
    );
    const prefix = emptyFolder(t);
    run(
      project,
      `cmake -B build -DMALPAN_INSTALL_RULES=ON; cmake --install build --prefix "${prefix}"`,
    );
    assert.ok(filesUnder(prefix).includes("include/malpan/malpan.hpp"));
  });
});
