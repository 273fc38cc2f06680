// The package's own types describe an ES module, though it is CommonJS.
declare module "@messageformat/core" {
  export default class MessageFormat {
    constructor(locale: string, options: { requireAllArguments: boolean });
  }
}

declare module "@messageformat/core/compile-module.js" {
  import type MessageFormat from "@messageformat/core";

  export default function compileModule(format: MessageFormat, messages: object): string;
}
