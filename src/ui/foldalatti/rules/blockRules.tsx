import { BLOCK_FIGURES } from '../../../explainer/foldalatti/figures.ts';
import { VARIATIONS } from '../../../lessons/topics.ts';
import { MODE_NAMES, MODES, type Mode } from '../../../rules/foldalatti/modes.ts';
import { type BlockOptions, readBlockOptions } from '../../../rules/foldalatti/options.ts';
import { Scrubber } from '../../screens/rules/figureControls.tsx';
import { Onward, Stills } from '../../screens/rules/parts.tsx';
import type { Passage, Reader, RulesText } from '../../state/rulesText.ts';
import type { Arranged } from '../blockState.ts';
import { optionsOf, READY_PATTERNS, useChoices } from '../chooser/choices.ts';
import { blockFigure, blockPassage, RodTool, runOnBlock, seenAs } from './blockRuns.tsx';
import { comparedPassages } from './compared.tsx';
import { stillsOf } from './flatDiagrams.tsx';
import { modePassage, type OwnGame, variationPassage } from './modePassages.tsx';
import { oneBorePassages } from './oneBore.tsx';
import { groupsPassage, patternsPassage } from './topFace.tsx';
import './blockRules.css';

function nineBores(id: 'turns' | 'opening' | 'look' | 'rod', view: Arranged): Passage {
  const figure = BLOCK_FIGURES[id];
  const run = runOnBlock(figure, seenAs(view));
  const isLast = id === 'rod';
  return blockPassage(
    id,
    blockFigure(run, isLast ? { tools: <RodTool run={run} /> } : {}),
    <>
      <Scrubber run={run} />
      <Stills stills={(t) => stillsOf(t, figure)} />
      {isLast && <Onward lesson="learnBlock" />}
    </>,
  );
}

/** The reader's game under a mode's name. In the chooser every mode has one, unless what was typed there is wrong. */
function ownGameOf(reader: Reader, mode: Mode): OwnGame | null {
  if (reader.is === 'playing') {
    const written = { ...reader.game.setup.options };
    const usable = Object.entries(written).filter(([name]) => ['mode', ...MODES[mode].options].includes(name));
    const read = readBlockOptions(Object.fromEntries(usable));
    const isHidden = reader.game.setup.view === 'memory';
    return read.ok && read.value.mode === mode ? { is: reader.is, options: read.value, isHidden } : null;
  }
  if (reader.is === 'browsing') {
    return null;
  }
  const choices = useChoices.getState();
  const read = readBlockOptions(optionsOf({ ...choices, mode }));
  return read.ok ? { is: reader.is, options: read.value, isHidden: choices.view === 'memory' } : null;
}

function usualOptions(mode: Mode): BlockOptions {
  // A picture is the goal that Play deals unless told otherwise.
  const read = readBlockOptions(MODES[mode].solo ? { mode, goal: '.r.rbr.r.' } : { mode });
  if (!read.ok) {
    throw new Error(`The usual options of ${mode} were refused.`);
  }
  return read.value;
}

export function blockRules(reader: Reader): RulesText {
  const games = new Map(MODE_NAMES.map((mode) => [mode, ownGameOf(reader, mode)]));
  const own = [...games.values()].find(Boolean) ?? null;
  const drawn = [games.get('patternBelow'), games.get('patternBoth')].find(Boolean)?.options.pattern;
  const [shape = []] = drawn ?? READY_PATTERNS.corner;
  // An idea comes before the first mode that needs it.
  const ofMode = (mode: Mode): Passage[] => {
    const game = games.get(mode) ?? null;
    return [
      ...(mode === 'patternBelow' ? [patternsPassage(shape)] : []),
      ...(MODES[mode].encircles ? [groupsPassage()] : []),
      modePassage(game?.options ?? usualOptions(mode), game),
    ];
  };
  return {
    isScored: true,
    inForce: own?.is === 'playing' ? own.options.mode : undefined,
    chapters: [
      {
        title: 'guide.chapter.block',
        about: 'guide.block.about',
        passages: [
          ...oneBorePassages(),
          nineBores('turns', 'levelCutaway'),
          nineBores('opening', 'closeStanding'),
          nineBores('look', 'solid'),
          nineBores('rod', 'levelCutaway'),
        ],
      },
      { title: 'guide.chapter.modes', passages: [...comparedPassages(), ...MODE_NAMES.flatMap(ofMode)] },
      { title: 'guide.chapter.variations', passages: VARIATIONS.map((variation) => variationPassage(variation, own)) },
    ],
  };
}
