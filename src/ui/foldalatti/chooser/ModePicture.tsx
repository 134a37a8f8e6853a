import type { ReactElement } from 'react';
import type { Mode } from '../../../rules/foldalatti/modes.ts';

const FILLS: Readonly<Record<string, string>> = { r: 'var(--red)', b: 'var(--black)', '.': 'var(--hole)' };

function Peg(props: {
  readonly letter: string;
  readonly x: number;
  readonly y: number;
  readonly turn?: number;
}): ReactElement {
  const { letter, x, y, turn = 0 } = props;
  return (
    <rect
      x="-5"
      y="-5.5"
      width="10"
      height="11"
      rx="2"
      fill={FILLS[letter]}
      transform={`translate(${x} ${y}) rotate(${turn})`}
    />
  );
}

function Glow({ y }: { readonly y: number }): ReactElement {
  return <rect x="6" y={y - 7} width="52" height="14" rx="4" fill="var(--glow)" />;
}

/** The block cut open. `pegs` are nine letters, the top row first. */
function Cut(props: { readonly pegs: string; readonly top: number; readonly lit?: readonly number[] }): ReactElement {
  const { pegs, top, lit = [] } = props;
  const cells = [...pegs].map((letter, index) => ({
    letter,
    x: 16 + (index % 3) * 16,
    y: top + 8 + Math.floor(index / 3) * 12,
  }));
  return (
    <>
      <rect x="4" y={top} width="56" height="40" rx="5" fill="var(--wood)" />
      {lit.map((row) => (
        <Glow key={row} y={top + 8 + row * 12} />
      ))}
      {cells.map((cell) => (
        <Peg key={`${cell.x} ${cell.y}`} {...cell} />
      ))}
    </>
  );
}

/** A face of the block. Capital letters are the pegs that count. */
function Face({ pegs }: { readonly pegs: string }): ReactElement {
  const cells = [...pegs].map((letter, index) => ({
    letter,
    cx: 16 + (index % 3) * 16,
    cy: 16 + Math.floor(index / 3) * 16,
  }));
  return (
    <>
      <rect x="4" y="4" width="56" height="56" rx="6" fill="var(--wood)" />
      {cells.map(({ letter, cx, cy }) => (
        <g key={`${cx} ${cy}`}>
          {/[RB]/.test(letter) && <circle cx={cx} cy={cy} r="8.6" fill="var(--glow)" />}
          <circle cx={cx} cy={cy} r={letter === '.' ? 4 : 5.8} fill={FILLS[letter.toLowerCase()]} />
        </g>
      ))}
    </>
  );
}

const PICTURES: Readonly<Record<Mode, ReactElement>> = {
  capture: (
    <>
      <Cut pegs="brrrbbbrr" top={4} />
      <circle cx="34" cy="54" r="9.5" fill="var(--glow)" />
      <Peg letter="b" x={34} y={54} turn={25} />
    </>
  ),
  knockout: (
    <>
      <Cut pegs="rbrbrbrrb" top={4} />
      <Peg letter="b" x={22} y={55} turn={-20} />
      <Peg letter="b" x={37} y={56} turn={70} />
      <Peg letter="b" x={52} y={55} turn={30} />
    </>
  ),
  majority: <Face pegs="R.bRRb.Rb" />,
  finalBelow: <Cut pegs="bbrrbbrbr" top={12} lit={[2]} />,
  finalBoth: <Cut pegs="rbrbrbrrb" top={12} lit={[0, 2]} />,
  topAndBottom: <Cut pegs="rrrbrbrrr" top={12} lit={[0, 2]} />,
  patternBelow: <Face pegs="b.R.RbRb." />,
  patternBoth: <Cut pegs="bbbrrbbbb" top={12} lit={[0, 2]} />,
  encircle: <Face pegs="BBrrr...b" />,
  solitaire: <Face pegs=".R.BRB.R." />,
};

export function ModePicture({ mode }: { readonly mode: Mode }): ReactElement {
  return (
    <svg className="picture" viewBox="0 0 64 64" aria-hidden="true">
      {PICTURES[mode]}
    </svg>
  );
}
