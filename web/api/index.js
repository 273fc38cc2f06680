// All that the page takes from the module by value. in-parts.js starts its engine.

export { MalpanError } from "./errors.js";
