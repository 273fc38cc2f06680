// Where the page's other files are: beside it under hashed names, or inside the single file.
// scripts/pack/ writes this module.
declare module "#packed" {
  /** A digest is of the file's bytes, joined by commas. */
  export const wasmFiles: Record<"first" | "search" | "coach", { url: string; digest: string }>;
  export const networkUrl: string;
  export const humanModelUrl: string;
  export const detectorUrl: string;
  export const workerUrl: string;
  export const openingsUrl: string;
  export const creditsUrl: string;
  /** The single file has none. */
  export const serviceWorkerUrl: string | null;
}

declare module "#packed-puzzles" {
  /** By band. */
  export const puzzleUrls: string[];
}

declare module "#packed-book" {
  export const ratingBookUrl: string;
}

// Importing a sheet adds it to the page.
declare module "*.css" {}
