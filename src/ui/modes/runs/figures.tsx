/** A row of labelled figures, of which the first stands out. */
export function Figures({ figures }: { figures: readonly (readonly [label: string, figure: string | number])[] }) {
  return (
    <div class="run-figures">
      {figures.map(([label, figure], place) => (
        <p class={place === 0 ? 'chief' : ''}>
          <span class="label">{label}</span> <b>{figure}</b>
        </p>
      ))}
    </div>
  );
}
