import { Memory } from "@mastra/memory";
import { MnemosProcessor, type MnemosProcessorOptions, PROCESSOR_ID } from "./processor.js";

export type MnemosMemoryOptions<Context = unknown> = NonNullable<ConstructorParameters<typeof Memory>[0]> &
  MnemosProcessorOptions<Context>;

/** Mastra's `Memory`, with the user's facts captured from each turn and told to the model. */
export class MnemosMemory<Context = unknown> extends Memory {
  readonly #processor: MnemosProcessor<Context>;

  constructor(options: MnemosMemoryOptions<Context>) {
    const { agent, userId, timeoutMs, onError, strict, waitUntil, ...rest } = { ...options };
    const { capture, actions, recall, placement, requestContextSchema: _type, ...config } = rest;
    const link = { agent, userId, timeoutMs, onError, strict, waitUntil };
    const processor = new MnemosProcessor({ ...link, capture, actions, recall, placement });
    super(config);
    this.#processor = processor;
  }

  override async getInputProcessors(
    ...[configured = [], context]: Parameters<Memory["getInputProcessors"]>
  ): ReturnType<Memory["getInputProcessors"]> {
    const processors = await super.getInputProcessors(configured, context);
    return configured.some(({ id }) => id === PROCESSOR_ID) ? processors : [...processors, this.#processor];
  }

  override async getOutputProcessors(
    ...[configured = [], context]: Parameters<Memory["getOutputProcessors"]>
  ): ReturnType<Memory["getOutputProcessors"]> {
    const processors = await super.getOutputProcessors(configured, context);
    return configured.some(({ id }) => id === PROCESSOR_ID) ? processors : [...processors, this.#processor];
  }

  /** Episodes go first: if that fails, the thread is still there to be deleted again. */
  override async deleteThread(threadId: string): Promise<void> {
    await this.#processor.forgetThread(this, threadId);
    await super.deleteThread(threadId);
  }

  override async deleteMessages(...[input, observability]: Parameters<Memory["deleteMessages"]>): Promise<void> {
    // Input of another shape is for `Memory` to refuse, and must remove nothing first.
    const ids = Array.isArray(input) ? input.map((item) => (typeof item === "string" ? item : item?.id)) : [];
    if (ids.length > 0 && ids.every((id) => typeof id === "string" && id !== "")) {
      await this.#processor.forgetMessages(this, ids);
    }
    await super.deleteMessages(input, observability);
  }

  override async updateMessages(
    ...[update]: Parameters<Memory["updateMessages"]>
  ): ReturnType<Memory["updateMessages"]> {
    await this.#processor.editMessages(this, update.messages);
    return super.updateMessages(update);
  }

  /** The former owner loses the thread's episodes, which deleting it would no longer reach. */
  override async updateThreadResourceId(
    ...[transfer]: Parameters<Memory["updateThreadResourceId"]>
  ): ReturnType<Memory["updateThreadResourceId"]> {
    const thread = await this.getThreadById({ threadId: transfer.threadId });
    if (thread?.resourceId !== transfer.resourceId) await this.#processor.forgetThread(this, transfer.threadId);
    return super.updateThreadResourceId(transfer);
  }
}
