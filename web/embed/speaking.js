/** @param {unknown} value A game, a tree or the like, as against plain data. */
const isInstance = (value) =>
  value instanceof Object &&
  ![Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value));

/**
 * The engine has one language at a time, and each board its own. So a board's every call first says
 * which, as do the calls of whatever that returns.
 *
 * @template {object} Calls
 * @param {Calls} calls
 * @param {() => void} chooseLanguage
 * @returns {Calls}
 */
export const speaking = (calls, chooseLanguage) =>
  new Proxy(calls, {
    get(target, name) {
      const member = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return (/** @type {unknown[]} */ ...values) => {
        chooseLanguage();
        const result = member.apply(target, values);
        return isInstance(result) ? speaking(result, chooseLanguage) : result;
      };
    },
  });
