/** Draws a message again, when what it shows has changed but the message itself has not. */
export function repaint(message: ChatMessage.Implementation): void {
  // Foundry would add it to the log even if it is a whisper between others.
  if (!message.visible) return;
  // The typings' chat log lacks this public method.
  const log = ui.chat as { updateMessage?(message: ChatMessage.Implementation): Promise<unknown> } | undefined;
  void log?.updateMessage?.(message);
}
