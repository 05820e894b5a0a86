/** What `work` comes to, or `fallback` if it takes longer than this. */
export function within<Result>(milliseconds: number, work: Promise<Result>, fallback: Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds, fallback);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
