import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { condaPrefix, requireCondaPrefix } from "./conda.mjs";
import { debianSource } from "./debian-source.mjs";
import { isInstalled, root, run } from "./run.mjs";

/** @typedef {"wasm" | "native" | "sanitized" | "lint"} Flavour The last is as wasm, and is never built. */

export function installNodePackages() {
  const installed = join(root, "node_modules", ".package-lock.json");
  const wanted = join(root, "package-lock.json");
  if (existsSync(installed) && (!existsSync(wanted) || statSync(installed).mtimeMs >= statSync(wanted).mtimeMs)) return;
  console.log("Installing npm packages");
  run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

/**
 * The environment in which `emcmake` works. Emscripten's prefix holds its own compilers and Node,
 * so it is kept off this process's PATH.
 * @returns {NodeJS.ProcessEnv}
 */
function emscriptenEnvironment() {
  if (isInstalled("em++")) return process.env;
  const advice = "Install and activate Emscripten 4.0.9";
  const emscripten = requireCondaPrefix(advice, "emscripten=4.0.9");
  // The Binaryen that comes with that package is too old for it.
  const binaryen = requireCondaPrefix(advice, "binaryen=121");
  return { ...process.env, PATH: process.env.PATH + delimiter + join(emscripten, "bin"), EM_BINARYEN_ROOT: binaryen };
}

/** @returns {string | undefined} the prefix that holds the header-only libraries */
export const headerLibraries = () =>
  condaPrefix("doctest=2.5.2", "nlohmann_json=3.12.0", "libboost-headers=1.91.0", "unordered_dense=4.8.1");

function installBuildPrograms() {
  if (isInstalled("cmake") && isInstalled("ninja")) return;
  const prefix = requireCondaPrefix("Install CMake 3.24 or later and Ninja", "cmake", "ninja");
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}

/**
 * Configures build/FLAVOUR unless it already has these settings.
 * @param {Flavour} flavour
 * @returns {{folder: string, env: NodeJS.ProcessEnv}}
 */
export function configure(flavour) {
  installBuildPrograms();
  installNodePackages();
  const folder = join(root, "build", flavour);
  const isWasm = flavour === "wasm" || flavour === "lint";
  const env = isWasm ? emscriptenEnvironment() : process.env;
  const headers = headerLibraries();
  const settings = Object.entries({
    PINCER_HEADERS: headers && join(headers, "include"),
    PINCER_SANITIZE: flavour === "sanitized" ? "ON" : "OFF",
    CMAKE_DISABLE_PRECOMPILE_HEADERS: flavour === "lint" ? "ON" : undefined,
    PINCER_QUICK_LINK: process.env.PINCER_QUICK_LINK ? "ON" : "OFF",
    FETCHCONTENT_SOURCE_DIR_FMT: condaPrefix("fmt=12.2.0"),
    FETCHCONTENT_SOURCE_DIR_UTF8PROC: debianSource("utf8proc"),
    FETCHCONTENT_SOURCE_DIR_IMGUI: debianSource("imgui"),
    CMAKE_CROSSCOMPILING_EMULATOR: isWasm && process.execPath,
  }).flatMap(([key, value]) => (value ? [`-D${key}=${value}`] : []));
  const stamp = join(folder, "settings.txt");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== settings.join("\n")) {
    const args = ["-S", root, "-B", folder, "-G", "Ninja", ...settings];
    run(isWasm ? "emcmake" : "cmake", isWasm ? ["cmake", ...args] : args, { env });
    writeFileSync(stamp, settings.join("\n"));
  }
  return { folder, env };
}

/**
 * @param {Flavour} flavour
 * @param {...string} targets
 * @returns {string} the build folder
 */
export function compile(flavour, ...targets) {
  const { folder, env } = configure(flavour);
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  run("cmake", ["--build", folder, "--parallel", jobs, "--target", ...targets], { env });
  return folder;
}
