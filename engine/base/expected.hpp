#pragma once

#include <cassert>
#include <string>
#include <utility>
#include <variant>

namespace malpan {

/// A value, or the error that stands in its place. The wasm build has no exceptions.
template <class Value, class Failure>
class [[nodiscard]] Expected {
 public:
  Expected(Value value) : content_(std::move(value)) {}
  Expected(Failure failure) : content_(std::move(failure)) {}

  explicit operator bool() const { return content_.index() == 0; }

  const Value& operator*() const {
    assert(*this);
    return *std::get_if<0>(&content_);
  }
  const Value* operator->() const { return &**this; }

  /// Moves the value out, for one that is dear to copy.
  Value take() {
    assert(*this);
    return std::move(*std::get_if<0>(&content_));
  }

  const Failure& error() const {
    assert(!*this);
    return *std::get_if<1>(&content_);
  }

 private:
  std::variant<Value, Failure> content_;
};

/// For UCI and the tools, whose errors are English text and have no codes.
template <class Value>
using TextResult = Expected<Value, std::string>;

/// The value of an operation that has nothing to return.
struct Done {};

}  // namespace malpan
