import { installCatalogue } from "../messages/install";
import { tr } from "../messages/tr";
import { languages, loadCatalogue, rememberLanguage, showLanguage, wantedLanguage } from "./language";
import type { Loop } from "./loop";
import type { Native, Program } from "./native";

interface Page {
  native: Native;
  program: Program;
  loop: Loop;
  stopWorkers(): void;
  notify(text: string, isError: boolean): void;
}

/** Changes the language of a running page, for src/ui/shell/language.cpp. */
export class LanguageSwitch {
  readonly all = languages;
  private fixed = "";
  /** The latest that was asked for, which may still be loading. */
  private wanted: string;

  constructor(private readonly page: Page) {
    this.wanted = this.current;
  }

  get current(): string {
    return this.page.program.catalogue?.language ?? "en";
  }

  choose(tag: string): void {
    rememberLanguage(tag);
    void this.update();
  }

  fix(tag: string): void {
    this.fixed = tag;
    void this.update();
  }

  private async update(): Promise<void> {
    const tag = wantedLanguage(this.fixed);
    if (tag === this.wanted) return;
    this.wanted = tag;
    const { native, program, loop } = this.page;
    try {
      const catalogue = await loadCatalogue(tag);
      if (tag !== this.wanted) return;
      // The next workers start from the program.
      program.catalogue = catalogue;
      this.page.stopWorkers();
      installCatalogue(native, catalogue);
      showLanguage(catalogue);
      native.takeUpLanguage(loop.app);
      loop.dispatch("none");
    } catch {
      if (tag !== this.wanted) return;
      this.wanted = this.current;
      this.page.notify(tr("That language could not be loaded. Check the connection, and try again."), true);
    }
  }
}
