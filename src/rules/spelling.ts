/** Text without its case, accents, spaces and punctuation. Text that is all punctuation keeps that. */
export function plain(text: string): string {
  const folded = text.normalize("NFKD").toLowerCase();
  return folded.replace(/[^\p{L}\p{N}]/gu, "") || folded.trim();
}

/** Whether one word becomes the other by adding, dropping, changing or swapping at most so many letters. */
export function isTypoOf(typed: string, meant: string, slips: number): boolean {
  if (typed === meant) return true;
  if (slips === 0 || Math.abs(typed.length - meant.length) > slips) return false;
  let same = 0;
  while (typed[same] === meant[same]) same++;
  const fitsAfter = (a: number, b: number) => isTypoOf(typed.slice(same + a), meant.slice(same + b), slips - 1);
  const swapped = typed[same] === meant[same + 1] && typed[same + 1] === meant[same];
  return fitsAfter(1, 1) || fitsAfter(1, 0) || fitsAfter(0, 1) || (swapped && fitsAfter(2, 2));
}
