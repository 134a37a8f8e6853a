import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BORE_DEPTH, type Bore } from '../../../rules/foldalatti/bores.ts';
import { centresOf, PLAY, type Sizes } from '../../../workshop/sizes.ts';
import { Sheet } from '../../kit/paper.tsx';
import { Callout, Dimension, View } from './drafting.tsx';
import { useLengths } from './lengths.ts';
import { ForDowel } from './notes.tsx';
import { SawnBore } from './SawnBore.tsx';

interface Props {
  readonly sizes: Sizes;
}

const SAWN_ROW: readonly Bore[] = [[], ['black'], ['red', 'black', 'red']];

/** Views that stand side by side are equally high, so that their captions line up. */
const upperHeight = ({ block }: Sizes): number => 1.7 * block.width;
const lowerHeight = ({ block, rod }: Sizes): number => rod.length + 0.36 * block.width;

function FromAbove({ sizes }: Props): ReactElement {
  const { t } = useTranslation();
  const { dowel, block } = sizes;
  const { width, margin, pitch } = block;
  const stops = [0, margin, margin + pitch, width - margin, width];
  const arm = 0.75 * dowel;
  return (
    <View
      caption={t('workshop.drawing.above')}
      blockWidth={width}
      height={upperHeight(sizes)}
      middle={{ x: 0.42 * width, y: 0.38 * width }}
    >
      <rect width={width} height={width} />
      {centresOf(block).map(({ x, y }) => (
        <g key={`${x} ${y}`}>
          <circle cx={x} cy={y} r={dowel / 2} />
          <path d={`M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`} strokeWidth={width / 320} />
        </g>
      ))}
      <Dimension side="above" edge={0} stops={stops} />
      <Dimension side="above" edge={0} stops={[0, width]} tier={1} />
      <Dimension side="left" edge={0} stops={stops} />
      <Dimension side="left" edge={0} stops={[0, width]} tier={1} />
      <Callout part="block" x={width - margin / 2} y={width - margin - pitch / 2} away={[11, 0]} />
    </View>
  );
}

/** Here and from the side, y is 0 on top of the base. */
function FromTheFront({ sizes }: Props): ReactElement {
  const { t } = useTranslation();
  const { pegLength, block, stand } = sizes;
  const { board, gap, support, cheek } = stand;
  const [left, top] = [board + PLAY / 2, -support - block.height];
  const pegEnds = Array.from({ length: BORE_DEPTH + 1 }, (_, index) => top + index * pegLength);
  const middle = { x: stand.width / 2 + 0.06 * block.width, y: top / 2 + 0.16 * block.width };
  return (
    <View caption={t('workshop.drawing.front')} blockWidth={block.width} height={upperHeight(sizes)} middle={middle}>
      <rect x={2 * board} y={-stand.back} width={gap} height={stand.back} />
      <g className="wood">
        <rect width={stand.width} height={board} />
        {[0, stand.width - board].map((x) => (
          <rect key={x} x={x} y={-cheek} width={board} height={cheek} />
        ))}
        {[board, 2 * board + gap].map((x) => (
          <rect key={x} x={x} y={-support} width={board} height={support} />
        ))}
        <rect x={left} y={top} width={block.width} height={block.height} />
      </g>
      {SAWN_ROW.map((pegs, column) => (
        <SawnBore key={pegs.join()} sizes={sizes} pegs={pegs} x={left + block.margin + column * block.pitch} y={top} />
      ))}
      <Dimension side="left" edge={0} stops={[top, -support, 0]} />
      <Dimension side="right" edge={stand.width} stops={pegEnds} />
      <Dimension side="below" edge={board} stops={[2 * board, 2 * board + gap]} />
      <Dimension side="below" edge={board} stops={[0, stand.width]} tier={1} />
      <Callout part="support" x={1.5 * board} y={-0.72 * support} away={[8, 0]} />
      <Callout part="cheek" x={stand.width - board / 2} y={-0.6 * support} away={[8, 0]} />
      <Callout part="back" x={stand.width / 2} y={-stand.back / 2} />
      <Callout part="base" x={stand.width - board / 2} y={board / 2} away={[8, 0]} />
    </View>
  );
}

function FromTheSide({ sizes }: Props): ReactElement {
  const { t } = useTranslation();
  const { mm } = useLengths();
  const { board, support, cheek, back } = sizes.stand;
  const depth = sizes.block.width;
  const caption = t('workshop.drawing.side', { board: mm(board) });
  return (
    <View
      caption={caption}
      blockWidth={depth}
      height={lowerHeight(sizes)}
      middle={{ x: 0.46 * depth, y: -0.28 * depth }}
    >
      <rect y={-cheek} width={depth} height={cheek} />
      <rect y={-support} width={depth} height={support} />
      <g className="wood">
        <rect width={depth} height={board} />
        <rect x={depth - board} y={-back} width={board} height={back} />
      </g>
      <path d={`M${0.04 * depth} 0L${depth - board} ${-back}l${board} ${-back / 12}`} strokeWidth={depth / 70} />
      <Dimension side="left" edge={0} stops={[-support, 0]} />
      <Dimension side="left" edge={0} stops={[-cheek, 0]} tier={1} />
      <Dimension side="right" edge={depth} stops={[-back, 0]} />
      <Dimension side="below" edge={board} stops={[0, depth]} />
      <Callout part="cheek" x={depth / 2} y={-(support + cheek) / 2} away={[4, -8]} />
      <Callout part="support" x={0.2 * depth} y={-0.7 * support} />
      <Callout part="slope" x={0.48 * depth} y={-back / 2} away={[-2, -8]} />
      <Callout part="back" x={depth - board / 2} y={-0.6 * back} away={[-5, -11]} />
    </View>
  );
}

function PegAndRod({ sizes }: Props): ReactElement {
  const { t } = useTranslation();
  const { dowel, pegLength, block, rod } = sizes;
  const rodLeft = 0.6 * block.width;
  const pegTop = rod.length - pegLength;
  const middle = { x: 0.35 * block.width, y: rod.length / 2 - 0.09 * block.width };
  return (
    <View
      caption={t('workshop.drawing.pegAndRod')}
      blockWidth={block.width}
      height={lowerHeight(sizes)}
      middle={middle}
    >
      <rect className="red" y={pegTop} width={dowel} height={pegLength} rx={dowel / 14} />
      <Dimension side="above" edge={pegTop} stops={[0, dowel]} isDiameter />
      <Dimension side="left" edge={0} stops={[pegTop, rod.length]} />
      <Callout part="peg" x={0.7 * dowel} y={pegTop + pegLength / 2} away={[8, 0]} />
      <rect x={rodLeft} width={rod.diameter} height={rod.length} rx={dowel / 14} />
      <Dimension side="above" edge={0} stops={[rodLeft, rodLeft + rod.diameter]} isDiameter />
      <Dimension side="right" edge={rodLeft + rod.diameter} stops={[0, rod.length]} />
      <Callout part="rod" x={rodLeft + rod.diameter / 2} y={rod.length / 4} away={[-9, 0]} />
    </View>
  );
}

export function DrawingSheet({ sizes }: Props): ReactElement {
  const { t } = useTranslation();
  return (
    <Sheet title={t('workshop.drawing.title')} className="workshop">
      <ForDowel dowel={sizes.dowel} />
      <p>{t('workshop.drawing.about')}</p>
      <div className="workshop-views">
        <FromAbove sizes={sizes} />
        <FromTheFront sizes={sizes} />
        <PegAndRod sizes={sizes} />
        <FromTheSide sizes={sizes} />
      </div>
    </Sheet>
  );
}
