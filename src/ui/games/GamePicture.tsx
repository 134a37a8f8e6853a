import type { ReactElement } from 'react';
import type { GameId } from '../../rules/game.ts';

const TOPS = ['red', 'hole', 'black', 'hole', 'red', 'hole', 'black', 'hole', 'red'].map((fill, index) => ({
  fill: `var(--${fill})`,
  x: 5 + (index % 3) * 10,
  y: 5 + Math.floor(index / 3) * 10,
}));

const YARDS = ['red', 'green', 'yellow', 'blue'].map((colour, index) => ({
  fill: `var(--${colour})`,
  turn: `rotate(${index * 90} 32 32)`,
}));

function Block(): ReactElement {
  return (
    <>
      <path d="M3 22 32 37v24L3 46z" fill="#dcb47c" />
      <path d="M61 22 32 37v24l29-15z" fill="#c2955b" />
      <g transform="matrix(.9667 .5 -.9667 .5 32 7)">
        <rect width="30" height="30" fill="var(--wood)" />
        {TOPS.map(({ fill, x, y }) => (
          <circle key={`${x} ${y}`} cx={x * 0.9 + 1.5} cy={y * 0.9 + 1.5} r="3.1" fill={fill} />
        ))}
      </g>
    </>
  );
}

function Board(): ReactElement {
  return (
    <>
      <rect x="4" y="4" width="56" height="56" rx="5" fill="var(--wood)" stroke="#c2955b" strokeWidth="2" />
      {YARDS.map(({ fill, turn }) => (
        <g key={fill} transform={turn} fill={fill}>
          <rect x="8" y="8" width="17" height="17" rx="4" />
          <circle cx="16.5" cy="16.5" r="4" fill="#fbf6ec" />
          <path d="M10 30h16v-4l6 6-6 6v-4H10z" />
        </g>
      ))}
    </>
  );
}

export function GamePicture({ game }: { readonly game: GameId }): ReactElement {
  return (
    <svg className="picture" viewBox="0 0 64 64" aria-hidden="true">
      {game === 'ludo' ? <Board /> : <Block />}
    </svg>
  );
}
