const LONGEST_NAME = 80;
/** Long enough for a slow browser to begin the download, in milliseconds. */
const LIFETIME = 60_000;

/** @param {string} name With its extension. What a file's name cannot hold is replaced. */
export function fileNameOf(name) {
  const dot = name.lastIndexOf(".");
  const stem = name.slice(0, Math.min(dot, LONGEST_NAME)).replace(/[^\p{L}\p{N}]+/gu, "-");
  return (stem.replace(/^-|-$/g, "") || "malpan") + name.slice(dot);
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const link = document.createElement("a");
  link.download = fileNameOf(name);
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFETIME);
}
