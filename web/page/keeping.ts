import { currentEntry, onArrival } from "./address";
import { adoptFirstForm } from "./first-form";
import { acrossReload } from "./reload";
import type { Services } from "./services";

/** Connects the page to the browser's history and storage. Resolves once the work for its address is at hand. */
export async function keepWork(services: Services): Promise<void> {
  const { native, loop, problems } = services;
  onArrival(({ fragment, id }) => {
    native.arrive(loop.app, fragment, id);
    loop.dispatch("none");
  });
  const saveNow = (): void => loop.guard(() => native.saveNow(loop.app));
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
  addEventListener("pagehide", saveNow);
  if (!native.hasLibrary(loop.app)) return;

  addEventListener("beforeunload", (event) => {
    saveNow();
    // Any other address holds the open problem itself.
    if (problems.hasRefusedAny && currentEntry().fragment.startsWith("kept=")) event.preventDefault();
  });
  // A page that comes back from the browser's cache has missed the other tabs' news.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  problems.putAgain(acrossReload("pincer-waiting-writes-1", () => problems.waitingWrites()) || "[]");
  services.whenAdopted = problems
    .open()
    .then(() => adoptFirstForm(problems, (id, snapshot, view) => native.adoptFirstForm(loop.app, id, snapshot, view)))
    .catch(() => {});
  const homeworkTab = acrossReload("pincer-homework-tab", () => String(native.homeworkTab(loop.app) ?? ""));
  await services.fetching;
  if (homeworkTab) native.reopenHomework(loop.app, Number(homeworkTab));
}
