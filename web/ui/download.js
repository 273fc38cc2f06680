const LONGEST_NAME = 80;
/** Long enough for a slow browser to begin the download, in milliseconds. */
const LIFETIME = 60_000;

/**
 * @param {string} name With its extension. What a file's name cannot hold is replaced.
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const dot = name.lastIndexOf(".");
  const stem = name.slice(0, Math.min(dot, LONGEST_NAME)).replace(/[^\p{L}\p{N}]+/gu, "-");
  const link = document.createElement("a");
  link.download = (stem.replace(/^-|-$/g, "") || "malpan") + name.slice(dot);
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFETIME);
}
