import { bundleOne } from "./bundle.js";
import { gatherNotices } from "./notices.js";

/** dist/serve.js, with sirv and what that uses, and their licences. */
export async function serverFile() {
  const notices = await gatherNotices({
    // They have one author and one licence, and not all of them carry its text.
    "sirv, @polka/url, mrmime and totalist": "node_modules/mrmime/license",
  });
  return bundleOne("bin/serve.js", {
    platform: "node",
    minify: false,
    banner: { js: `/*\n${notices}*/` },
  });
}
