#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>

// A binding names the TypeScript type of each `val` that it takes or returns, and Emscripten writes
// build/wasm/engine.d.ts from them. `api.` is web/api/malpan.d.ts.
namespace malpan::js {

using emscripten::val;

template <std::size_t Size>
struct TypeName {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a string literal is one.
  constexpr TypeName(const char (&name)[Size]) { std::copy_n(name, Size, text.begin()); }
  std::array<char, Size> text{};
};

#ifdef MALPAN_EMIT_TYPES

template <TypeName Name, bool IsAnswer>
struct TypedVal : val {
  TypedVal(val value) : val(std::move(value)) { static_cast<void>(kRegistered); }

  static inline const bool kRegistered = [] {
    const std::string name = Name.text.data();
    emscripten::register_type<TypedVal>((IsAnswer ? "Answer<" + name + ">" : name).c_str());
    return true;
  }();
};

#else

/// The shipped wasm does without the names, which only the type checker reads.
template <TypeName, bool>
using TypedVal = val;

#endif

template <TypeName Name>
using Js = TypedVal<Name, false>;

/// What `success` or `refuse` returns.
template <TypeName Name>
using Answer = TypedVal<Name, true>;

/// An object whose fields web/api/ has checked the types of.
using Checked = Js<"Record<string, unknown>">;
using OptionalText = Js<"string | undefined">;

}  // namespace malpan::js
