const WHEELS = [51, 87, 124, 160];

/** The title's tank, seen from the side as it fires. */
export function Hero() {
  return (
    <svg class="hero" viewBox="0 0 270 170" aria-hidden="true">
      <g stroke="#251a4a" stroke-width="4.5" stroke-linejoin="round" stroke-linecap="round">
        <path d="M66 62 48 8" />
        <path fill="#ffcf33" d="M48 8 16 24l40 8z" />
        <g class="hero-blast">
          <path fill="#ff9a3c" d="m212 62 10-30 9 16 20-17-2 21 18 9-19 9 5 22-22-15-9 16z" />
          <path fill="#fff3a8" stroke="none" d="m218 62 7-14 5 8 11-7-2 10 9 3-9 4 2 10-11-7-5 7z" />
        </g>
        <path fill="#f0452a" d="M140 51h58v22h-58z" />
        <path stroke="#ff9678" d="M158 58h32" />
        <rect fill="#fff6df" x="194" y="44" width="22" height="36" rx="8" />
        <path fill="#251a4a" d="M82 46V30l46-10v26z" />
        <path fill="#fff" stroke="none" d="M104 28a6 7 0 1 0 .1 0m14-2a6 8 0 1 0 .1 0" />
        <path stroke-width="6" d="M106 35v1m14-2v1" />
        <path fill="#fff6df" d="M75 32q-1-13 27-19t32 5z" />
        <path fill="#f0452a" d="M56 88c-2-36 18-45 48-45s52 9 50 45z" />
        <path fill="none" stroke="#ff9678" d="M67 68q3-14 18-16" />
        <path fill="#fff" stroke-width="3" d="m108 51 4.5 9 10 1.5-7 7 1.5 10-9-4.5-9 4.5 1.5-10-7-7 10-1.5z" />
        <rect fill="#4a3d85" x="20" y="106" width="171" height="56" rx="28" />
        <rect fill="none" stroke="#8a7fc0" stroke-dasharray="3 10" x="25.5" y="112" width="160" height="44.5" rx="22" />
        {WHEELS.map((x) => (
          <>
            <circle fill="#fff6df" cx={x} cy="136" r="15" />
            <circle fill="#ffcf33" stroke-width="3" cx={x} cy="136" r="6" />
          </>
        ))}
        <path fill="#cf2f1c" d="m26 110 12-20q3-5 10-5h114q7 0 11 5l18 20z" />
        <rect fill="#ff6240" x="12" y="102" width="188" height="18" rx="9" />
        <path stroke="#ffb59e" stroke-width="3" d="M24 109h70m10 0h8" />
        <circle fill="#ffcf33" stroke-width="3.5" cx="178" cy="94" r="7" />
      </g>
    </svg>
  );
}
