// Where the page's other files are: beside it under hashed names, or inside the single file.
// scripts/pack/ writes this module.
declare module "#packed" {
  export const wasmUrl: string;
  /** Of the wasm's bytes, joined by commas. */
  export const wasmDigest: string;
  export const networkUrl: string;
  export const detectorUrl: string;
  export const workerUrl: string;
  export const openingsUrl: string;
  export const creditsUrl: string;
  /** The single file has none. */
  export const serviceWorkerUrl: string | null;
}

// Importing a sheet adds it to the page.
declare module "*.css" {}
