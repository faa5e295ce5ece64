import { pageWith, scormPackage } from "../homework/package";
import { tr } from "../messages/tr";
import { flushAddress, pageAddress, setAddress } from "./address";
import { Files } from "./files";
import { frameStore } from "./frame-store";
import { setFullScreen } from "./full-screen";
import { advance, rasterise } from "./glyphs";
import { LanguageSwitch } from "./language-switch";
import { Loop } from "./loop";
import type { Native, Program } from "./native";
import { pngOf, zipOfPictures } from "./png";
import { newId, ProblemStore } from "./problem-store";
import { singleFile, singleFileAddress } from "./single-file";
import { WorkerLanes } from "./worker-lanes";

/** Makes the page, and does for it what src/ui/shell/browser.h asks. Bytes come as views that must be copied at once. */
export class Services {
  readonly loop: Loop;
  readonly files: Files;
  readonly jobs: WorkerLanes;
  readonly language: LanguageSwitch;

  readonly advance = advance;
  readonly rasterise = rasterise;
  readonly address = pageAddress;
  readonly newId = newId;
  readonly setAddress = setAddress;
  readonly isFramed = window !== parent;
  readonly frameStore = frameStore;
  readonly problems = new ProblemStore({
    changed: () => {
      this.native.hearOutcome(this.loop.app);
      this.loop.wake();
    },
    news: (id) => {
      this.native.hearNews(this.loop.app, id);
      this.loop.dispatch("none");
    },
  });
  /** Resolves once what an earlier release stored is in the store. */
  whenAdopted: Promise<void> | undefined;
  /** The latest request for saved work. */
  fetching: Promise<void> | undefined;
  readonly singleFileAddress = singleFileAddress;

  constructor(
    readonly native: Native,
    readonly program: Program,
    fragment: string,
    entryId: string,
  ) {
    this.jobs = new WorkerLanes(
      program,
      (reply) => {
        native.receiveReply(this.loop.app, reply);
        this.loop.wake();
      },
      () => {
        native.pauseJobs(this.loop.app);
        this.notify(tr("The long calculation stopped, perhaps for lack of memory. Your examples are unchanged."), true);
      },
    );
    this.files = new Files(this);
    this.language = new LanguageSwitch(this);
    this.loop = new Loop(new native.App(this, fragment, entryId), native.EventKind);
    native.connectHomework(this.loop.app, this);
  }

  notify(text: string, isError = false): void {
    this.loop.app.notify(text, isError);
    this.loop.wake();
  }

  stopWorkers(): void {
    this.jobs.close();
    this.files.stopWorkers();
  }

  fetchWork(id: string, ticket: number): void {
    const fetch = async (): Promise<void> => {
      const bytes = (await this.problems.get(id)) ?? (await this.whenAdopted?.then(() => this.problems.get(id)));
      this.native.hearWork(this.loop.app, ticket, bytes ?? new Uint8Array());
      this.loop.dispatch("none");
    };
    this.fetching = fetch();
  }

  go(forward: boolean): void {
    flushAddress();
    history.go(forward ? 1 : -1);
  }

  reload(): void {
    location.reload();
  }

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.notify(tr("Copied."));
    } catch {
      // Not from inside the frame that asked.
      setTimeout(() =>
        this.notify(tr("The browser does not allow copying here. Select the text and copy it by hand."), true),
      );
    }
  }

  download(name: string, type: string, bytes: Uint8Array): void {
    const href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  downloadPage(fragment: string): void {
    this.downloadFromPage("pincer.html", "text/html", (page) => new TextEncoder().encode(pageWith(page, fragment)));
  }

  downloadScorm(name: string, fragment: string, manifest: string, launcher: string): void {
    this.downloadFromPage(name, "application/zip", (page) => scormPackage(page, { fragment, manifest, launcher }));
  }

  private downloadFromPage(name: string, type: string, make: (page: string) => Uint8Array): void {
    singleFile().then(
      (page) => this.download(name, type, make(page)),
      (error: Error) => this.notify(tr("The page could not be saved: {cause}", { cause: error.message }), true),
    );
  }

  downloadAsPng(name: string, svg: string): void {
    pngOf(svg).then(
      (png) => this.download(name, "image/png", png),
      () => this.notify(tr("The browser could not draw the picture as PNG. Download the SVG instead."), true),
    );
  }

  downloadPictures(name: string, names: string[], svgs: string[]): void {
    zipOfPictures(names, svgs).then(
      (zip) => this.download(name, "application/zip", zip),
      () => this.notify(tr("The browser could not draw the picture as PNG. Download the SVG instead."), true),
    );
  }

  setFullScreen(isFull: boolean): void {
    setFullScreen(isFull, () => this.loop.dispatch("key", 0, "Escape"));
  }

  isFirstVisit(): boolean {
    try {
      const isFirst = !localStorage.getItem("pincer-visited");
      localStorage.setItem("pincer-visited", "yes");
      return isFirst;
    } catch {
      // Storage throws in a sandboxed frame, where an offer on every visit would be a nuisance.
      return false;
    }
  }
}
