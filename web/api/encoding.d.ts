// What is used of @exodus/bytes. Its own types would bring Node's into the page.

export function getBOMEncoding(bytes: Uint8Array): string | null;
export function labelToName(label: string): string | null;
export const TextDecoder: typeof globalThis.TextDecoder;
