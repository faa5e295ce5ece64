// Prints the kilobytes that a fresh process needs to learn from a file.
import { answer } from "./pincer.mjs";

await answer(process.argv[2] ?? "", (problem) => problem.learn());
console.log(String(process.resourceUsage().maxRSS));
