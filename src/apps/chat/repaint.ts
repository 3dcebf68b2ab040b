const painted = new WeakSet<object>();

export const notePainted = (message: object): unknown => painted.add(message);

/** Draws a message again, when what it shows has changed but the message itself has not. */
export function repaint(message: ChatMessage.Implementation): void {
  // Foundry would add it to the log if it is not there: an old one out of its order, or a whisper between others.
  if (!message.visible || !painted.has(message)) return;
  // The typings' chat log lacks this public method.
  const log = ui.chat as { updateMessage?(message: ChatMessage.Implementation): Promise<unknown> } | undefined;
  void log?.updateMessage?.(message);
}
