import type { Named } from "../homework/texts";
import { tr } from "../messages/tr";
import type { FileReply, FileRequest, Offer } from "./file-task";
import type { HomeworkReply, HomeworkRequest } from "./homework-task";
import type { Loop } from "./loop";
import type { Native, Program } from "./native";
import { isField } from "./overlay";
import { newId, type ProblemStore } from "./problem-store";
import { WorkerLine } from "./worker-line";

/** What `Files` needs of the page. */
interface Page {
  native: Native;
  program: Program;
  loop: Loop;
  problems: ProblemStore;
  notify(text: string, isError: boolean): void;
}

function choose(multiple: boolean, take: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  input.onchange = () => take([...(input.files ?? [])]);
  input.click();
}

const named = (file: File): Named => ({ name: file.name, contents: file });

/** How many files, and how much of each, are searched for a hand-in before they are taken for tables. */
const sample = { files: 20, bytes: 1 << 16 };

/** Takes files by drop, picker and paste, and passes the page's file tasks to a worker. */
export class Files {
  private readonly line: WorkerLine<FileRequest, FileReply>;
  private readonly homeworkLine: WorkerLine<HomeworkRequest, HomeworkReply>;
  /** Tells a file task that is waiting for its file from those that have replaced it. */
  private taskCount = 0;
  /** The worker knows a file by a number. */
  private readonly numbers = new Map<string, number>();

  constructor(private readonly page: Page) {
    this.line = new WorkerLine(
      page.program,
      (reply) => this.hear(reply),
      () => this.hear({ failure: tr("The work stopped, perhaps for lack of memory. Try it with fewer rows.") }),
    );
    this.homeworkLine = new WorkerLine(
      page.program,
      ({ texts, isRoster }) => {
        page.native.takeHomeworkTexts(page.loop.app, JSON.stringify(texts), isRoster);
        page.loop.dispatch("none");
      },
      () => page.notify(tr("The files could not be read, perhaps for lack of memory. Add fewer at a time."), true),
    );
    this.listen();
  }

  pick(): void {
    choose(false, (files) => this.offerFiles(files));
  }

  pickForHomework(isRoster: boolean): void {
    choose(!isRoster, (files) => this.homeworkLine.send({ kind: "homework", files: files.map(named), isRoster }));
  }

  hold(name: string, contents: Blob | string): string {
    const fileId = newId();
    this.page.problems.holdFile(fileId, { name, contents });
    return fileId;
  }

  private offer(name: string, contents: Blob | string): void {
    const { native, loop } = this.page;
    // A huge table is not copied into the module only to be told apart from an answer.
    const isAnswer = typeof contents === "string" && contents.length < 2e6 && native.takeAnswer(loop.app, contents);
    if (!isAnswer) native.takeOffer(loop.app, this.hold(name, contents), name);
    loop.wake();
  }

  async startFileTask(
    fileId: string,
    taskView: Uint8Array,
    snapshotView: Uint8Array,
    sheet: string,
    encoding: string,
  ): Promise<void> {
    const [task, snapshot] = [taskView.slice(), snapshotView.slice()];
    const mine = ++this.taskCount;
    const file = await (fileId ? this.page.problems.file(fileId) : undefined);
    if (mine !== this.taskCount) return;
    if (fileId && !file) return this.hear({ failure: tr("The browser no longer has it. Open the file again.") });
    if (!this.numbers.has(fileId)) this.numbers.set(fileId, mine);
    const offer: Offer | undefined = file && { number: this.numbers.get(fileId) ?? mine, ...file };
    this.line.send({ kind: "fileTask", task, snapshot, offer, sheet, encoding }, [snapshot.buffer]);
  }

  endFileTask(): void {
    ++this.taskCount;
    this.line.close();
  }

  stopWorkers(): void {
    this.endFileTask();
    this.homeworkLine.close();
  }

  private async offerFiles(files: File[]): Promise<void> {
    const [file, another] = files;
    if (!file) return;
    const start = (one: File) =>
      one
        .slice(0, sample.bytes)
        .text()
        .catch(() => "");
    const starts = await Promise.all(files.slice(0, sample.files).map(start));
    if (this.takeAsHomework(files.map(named), starts)) return;
    if (another) this.page.notify(tr("Open one file at a time: the table first, then any hierarchy."), true);
    else if (!this.takeAsAnswer(file, starts[0] ?? "")) this.offer(file.name, file);
  }

  /** A script's saved output is checked, as it would be if it were pasted. */
  private takeAsAnswer({ name, size }: File, start: string): boolean {
    const { native, loop } = this.page;
    const isAnswer = /\.(txt|out|log|md)$/i.test(name) && size <= sample.bytes && native.takeAnswer(loop.app, start);
    loop.wake();
    return isAnswer;
  }

  /** Hand-ins go to be marked, and so does anything while that dialog is open. `starts` are the files' first parts. */
  private takeAsHomework(files: Named[], starts: string[]): boolean {
    const { native, loop } = this.page;
    const areHandIns = () =>
      files.some(({ name }) => /\.zip$/i.test(name)) || starts.some((text) => native.holdsHandIn(text));
    const isOpen = native.homeworkTab(loop.app) !== undefined;
    if (!isOpen && !(native.mayOpenHomework(loop.app) && areHandIns())) return false;
    this.homeworkLine.send({ kind: "homework", files, isRoster: false });
    return true;
  }

  private hear(reply: FileReply): void {
    const { native, loop } = this.page;
    if ("done" in reply) native.hearTaskProgress(loop.app, reply.done);
    else if ("failure" in reply) native.hearTaskFailure(loop.app, reply.failure);
    else
      native.hearTaskReply(
        loop.app,
        reply.report,
        reply.body,
        reply.sheets?.join("\n") ?? "",
        reply.sheet ?? "",
        reply.encoding ?? "",
      );
    // Not at the next painting, which a frame that is out of sight never has.
    loop.dispatch("none");
  }

  private listen(): void {
    const show = (isOver: boolean): boolean => document.body.toggleAttribute("data-dropping", isOver);
    addEventListener("dragover", (event) => {
      // page.css shows this text while a file is held over the page.
      document.body.dataset.dropHint = tr("Drop the file here. It stays on your computer.");
      if (show(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
    });
    addEventListener("dragleave", () => show(false));
    addEventListener("drop", (event) => {
      show(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.offerFiles([...event.dataTransfer.files]);
    });
    addEventListener("paste", ({ target, clipboardData }) => {
      if (!clipboardData || (isField(target) && !target.readOnly)) return;
      // A spreadsheet copies a picture of the cells along with their text.
      const text = clipboardData.getData("text/plain");
      const isText = /[\t\n]/.test(text) || (text && clipboardData.files.length === 0);
      if (!isText) this.offerFiles([...clipboardData.files]);
      else if (!this.takeAsHomework([{ name: "", contents: text }], [text.slice(0, sample.bytes)]))
        this.offer("", text);
    });
  }
}
