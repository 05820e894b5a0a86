/** A deadline runs in parts, one after another, so that a page that is suspended for any time loses one part at most. */
const PARTS = 4;

/** What `work` comes to, or `fallback` if it takes longer than this. */
export function within<Result>(milliseconds: number, work: Promise<Result>, fallback: Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout>;
    function wait(parts: number) {
      if (parts === 0) resolve(fallback);
      else timer = setTimeout(wait, milliseconds / PARTS, parts - 1);
    }
    wait(PARTS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
