import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache } from "./conda.mjs";
import { outputOf, run } from "./run.mjs";

const debianVersion = "1.92.2b+ds-1";
const archive = "imgui_1.92.2b+ds.orig.tar.xz";
const sha256 = "e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48";

/**
 * Fetches the archive from the machine's own mirror, with apt's state kept in `work`.
 * The mirror may sign that suite with a key this machine lacks, so the hash vouches for it.
 * @param {string} work
 * @returns {boolean}
 */
function download(work) {
  const mirror = outputOf("apt-get", ["indextargets", "--format", "$(REPO_URI)", "Label: Debian"])?.split("\n")[0];
  if (!mirror) return false;
  console.log("Fetching Dear ImGui's source from Debian (once)");
  for (const folder of ["parts", "lists/partial", "cache"]) mkdirSync(join(work, folder), { recursive: true });
  writeFileSync(join(work, "sources.list"), `deb-src [trusted=yes] ${mirror} forky main\n`);
  const options = Object.entries({
    "Dir::Etc::sourcelist": "sources.list",
    "Dir::Etc::sourceparts": "parts",
    "Dir::State::lists": "lists",
    "Dir::Cache": "cache",
  }).flatMap(([key, path]) => ["-o", `${key}=${join(work, path)}`]);
  outputOf("apt-get", [...options, "update"], work);
  outputOf("apt-get", [...options, "source", "--download-only", `imgui=${debianVersion}`], work);
  const file = join(work, archive);
  return existsSync(file) && createHash("sha256").update(readFileSync(file)).digest("hex") === sha256;
}

/**
 * The folder of Debian's copy of Dear ImGui, or undefined where CMake must fetch upstream's.
 * @returns {string | undefined}
 */
export function imguiSource() {
  const folder = join(cache, `imgui-${debianVersion}`);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(join(cache, "download-"));
  if (download(work)) {
    mkdirSync(join(work, "source"));
    run("tar", ["-xf", archive, "-C", "source", "--strip-components=1"], { cwd: work });
    renameSync(join(work, "source"), folder);
  }
  rmSync(work, { recursive: true });
  return existsSync(folder) ? folder : undefined;
}
