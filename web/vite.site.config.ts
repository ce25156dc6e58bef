// The static site's page. `python3 run.py site` runs this, with the engine already in RATZ_SITE/engine.
import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { build, defaultClientConditions, defineConfig, type Plugin, type Rolldown } from "vite";
import { oldBrowserNotice } from "./browsers/build.ts";
import served from "./vite.config.ts";

const site = process.env.RATZ_SITE;
if (!site) throw new Error("Build the site with: python3 run.py site FOLDER");

const manifest = readFileSync(`${site}/engine/manifest.json`, "utf8");
// It replaces the served page's, which comes along with public/.
const SERVICE_WORKER = "worker.js";
// Vite lists the licences of the page's own bundle only.
const IN_WORKERS = ["fzstd", "idb"];

const read = (name: string) => readFileSync(`${site}/${name}`);
const sha256 = (name: string) => createHash("sha256").update(read(name)).digest("base64");

/** One script that imports nothing. */
async function bundled(entry: string, define: Record<string, unknown>): Promise<string> {
  const [made] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    define,
    build: { write: false, target: served.build?.target, lib: { entry, name: "ratz", formats: ["iife"] } },
  })) as [Rolldown.RolldownOutput];
  return made.output[0].code;
}

function noticeWords(language: string): string[] {
  const area = (name: string) => JSON.parse(readFileSync(`src/locales/${language}/${name}.json`, "utf8"));
  return [area("site")["site.unloaded"], area("app")["app.retry"]];
}

function notice(): string {
  const [sentence, retry] = noticeWords("en");
  return `<div class="unloaded"><h1>Ratz</h1><p>${sentence}</p><a href="">${retry}</a></div>`;
}

/** The browser then refuses a script or styles that were cut off, and firstLoad.ts fetches them again. */
function addHashesToPage(): void {
  const tag = /(?<=<(?:script (?:defer|type)|link rel="stylesheet")[^>]*)(?:src|href)="\.\/([^"]+)"/g;
  const page = String(read("index.html")).replace(
    tag,
    (all, name) => `${all} integrity="sha256-${sha256(name)}"`,
  );
  writeFileSync(`${site}/index.html`, page);
}

async function addServiceWorker(firstLoad: string): Promise<void> {
  const files = readdirSync(`${site}`, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((name) => name !== SERVICE_WORKER && statSync(`${site}/${name}`).isFile())
    .sort()
    .map((name) => ({ name, bytes: read(name).length, sha256: sha256(name) }))
    .sort((one, other) => one.bytes - other.bytes);
  const head = `<meta name="viewport" content="width=device-width"><title>Ratz</title>`;
  const page = `<!doctype html><html lang="en">${head}${notice()}<script>${firstLoad}</script>`;
  const define = { SITE_FILES: files, UNLOADED_PAGE: JSON.stringify(page) };
  writeFileSync(`${site}/${SERVICE_WORKER}`, await bundled("src/host/site/serviceWorker.ts", define));
}

/** What loads the page on a poor connection, or with none. */
function loading(): Plugin {
  let source: string;
  let file: string;
  return {
    name: "loading",
    async buildStart() {
      const languages = readdirSync("src/locales").sort();
      const words = Object.fromEntries(languages.map((language) => [language, noticeWords(language)]));
      source = await bundled("src/host/site/firstLoad.ts", { WORDS: words });
      file = this.getFileName(this.emitFile({ type: "asset", name: "first-load.js", source }));
    },
    transformIndexHtml: (page) =>
      page
        .replace("</title>", `$&\n    <script async src="./${file}"></script>`)
        .replace("<noscript>", `${notice()}\n    $&`),
    async closeBundle() {
      for (const name of IN_WORKERS) {
        const licence = readFileSync(`node_modules/${name}/LICENSE`);
        appendFileSync(`${site}/licences.txt`, `\n## ${name}\n\n${licence}`);
      }
      addHashesToPage();
      await addServiceWorker(source);
    },
  };
}

export default defineConfig({
  base: served.base,
  plugins: [oldBrowserNotice(), loading()],
  resolve: { conditions: ["site", ...defaultClientConditions] },
  define: { ENGINE_MANIFEST: manifest },
  build: { ...served.build, outDir: site, emptyOutDir: false },
  worker: { format: "es" },
});
